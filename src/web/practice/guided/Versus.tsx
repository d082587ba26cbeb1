import "./practice.css";
import type { ComponentChildren, JSX } from "preact";
import type { Role } from "../../../rules/roles.ts";
import { RoleChair } from "../../cards/RoleChair.tsx";

interface Side {
  who: string;
  role: Role;
  figure: ComponentChildren;
}

/** The player's result beside the expert's. */
export function Versus({ sides }: { sides: [Side, Side] }): JSX.Element {
  return (
    <dl class="practice-versus">
      {sides.map(({ who, role, figure }) => (
        <div key={who}>
          <dt>{who}</dt>
          <dd>
            <RoleChair role={role} />
            {figure}
          </dd>
        </div>
      ))}
    </dl>
  );
}
