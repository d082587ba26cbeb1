import "./roles.css";
import type { JSX } from "preact";
import type { Role } from "../../rules/roles.ts";
import { roleName } from "../platform/languages/words.ts";
import { classes } from "../ui/classes.ts";
import { CHAIRS } from "./art/chairs.ts";
import { hung } from "./art/gallery.tsx";

export function chairPicture(role: Role): JSX.Element {
  return hung(`chair-${role}`, () => CHAIRS[role]);
}

/** A role's seat, from a throne down to a stool: square, as wide as `--chair-size`, and decoration only. */
export function RoleChair({ role }: { role: Role }): JSX.Element {
  return (
    <svg class="role-chair" viewBox="-32 0 64 64" aria-hidden="true">
      {chairPicture(role)}
    </svg>
  );
}

/** A role's title beside its seat, in the size of the text around it. */
export function RoleBadge({ role, ...rest }: { role: Role; class?: string }): JSX.Element {
  return (
    <span class={classes("role-badge", rest.class)}>
      <RoleChair role={role} />
      {roleName(role)}
    </span>
  );
}
