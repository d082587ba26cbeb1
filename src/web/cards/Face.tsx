import "./roles.css";
import type { JSX } from "preact";
import type { Role } from "../../rules/roles.ts";
import { drawnOnce } from "./art/drawn-once.ts";
import { drawPerson } from "./art/people.ts";

interface FaceProps {
  /** Which of the faces. Any whole number will do. */
  face: number;
  bot?: boolean;
  /** Dresses them for it, from a crown down to a cooking pot. */
  role?: Role;
}

/** A portrait: square, as wide as `--face-size`, and decoration only. The SVG needs no style sheet. */
export function Face({ face, bot = false, role }: FaceProps): JSX.Element {
  return (
    <svg class="face" viewBox={role ? "-72 -78 144 144" : "-62 -58 124 124"} aria-hidden="true">
      {drawnOnce(`face/${face}/${bot}/${role}`, () => drawPerson(face, bot, role))}
    </svg>
  );
}
