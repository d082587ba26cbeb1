import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { type Breach, breachOf } from "../coach/breach.ts";
import { easy } from "../easy.ts";
import { medium } from "../medium.ts";

/** A wrong move, and the principle that it breaks. */
export interface Lesson {
  wrong: Move;
  breach: Breach;
}

/** What a puzzle teaches: the first of these moves that breaks a principle. Unless given, they are the tempting ones. */
export function lessonOf(
  view: View,
  answer: Move,
  moves: Move[] = [medium(view), easy(view)],
): Lesson | null {
  for (const wrong of moves) {
    const breach = breachOf(view, wrong, answer);
    if (breach) return { wrong, breach };
  }
  return null;
}
