import "./roles.css";
import type { JSX } from "preact";
import type { Role } from "../../rules/roles.ts";
import { hung } from "./art/gallery.tsx";
import { drawHat, drawPerson, viewOfPerson } from "./art/people.ts";

interface FaceProps {
  /** Which of the faces. Any whole number will do. */
  face: number;
  bot?: boolean;
  /** Dresses them for it, from a crown down to a cooking pot. */
  role?: Role;
}

/** A portrait: square, as wide as `--face-size`, and decoration only. */
export function Face({ face, bot = false, role }: FaceProps): JSX.Element {
  return (
    <svg class="face" viewBox={viewOfPerson(role)} aria-hidden="true">
      {hung(`${bot ? "bot" : "person"}-${face}-${role}`, () => drawPerson(face, bot, role))}
      {role && hung(`hat-${face}-${role}`, () => drawHat(face, role), "hat")}
    </svg>
  );
}
