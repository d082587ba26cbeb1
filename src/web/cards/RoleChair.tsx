import "./roles.css";
import type { JSX } from "preact";
import type { Role } from "../../rules/roles.ts";
import { roleName } from "../languages/words.ts";
import { classes } from "../ui/classes.ts";

interface RoleProps {
  role: Role;
  class?: string;
}

/** A role's seat, from a throne down to a stool: square, as wide as `--chair-size`, and decoration only. */
export function RoleChair({ role, ...rest }: RoleProps): JSX.Element {
  return (
    <svg class={classes("role-chair", rest.class)} viewBox="0 0 64 64" aria-hidden="true" data-role={role}>
      <path d="M18 60V8h28v52M18 40h28" fill="none" stroke="#b98a23" stroke-width="5" />
    </svg>
  );
}

/** A role's title beside its seat, in the size of the text around it. */
export function RoleBadge({ role, ...rest }: RoleProps): JSX.Element {
  return (
    <span class={classes("role-badge", rest.class)}>
      <RoleChair role={role} />
      {roleName(role)}
    </span>
  );
}
