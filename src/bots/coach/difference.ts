import { cardsOf, countsOf, JESTER } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import type { View } from "../../rules/view.ts";
import { isUnbeatable, runFrom } from "../endings/runs.ts";
import { certaintiesOf } from "../knowledge.ts";
import { keptAfter } from "../position.ts";

/** What the better move does that mine doesn't. */
export type Difference =
  | { code: "bothFine" | "goesOut" | "winsLead" | "otherCall" }
  | { code: "thrownWin" | "runsOut"; line: readonly Move[] }
  | { code: "keepsTogether" | "savesBetter" | "keepsMore"; kept: readonly Card[] }
  | { code: "shedsWorse"; cards: readonly Card[] }
  | { code: "savesJester" | "shedsMore"; count: number };

/** Numbers up to this one are worth saving. */
const LAST_GOOD: Card = 6;

/** The plainest difference between two moves that differ. Whether it matters is for the review to say. */
export function differenceOf(view: View, mine: Move, better: Move): Difference {
  if (view.phase === "revolution" || mine.type === "exchange") return { code: "otherCall" };
  const known = certaintiesOf(view);
  const line = runFrom(known, better);
  if (line?.length === 1) return { code: "goesOut" };
  if (line && !runFrom(known, mine)) return { code: "runsOut", line };

  const afterMine = keptAfter(view, mine);
  const afterBetter = keptAfter(view, better);
  const saved = cardsOf(afterBetter.map((count, rank) => Math.max(0, count - afterMine[rank]!)));
  const shed = cardsOf(afterMine.map((count, rank) => Math.max(0, count - afterBetter[rank]!)));
  const split = saved.find(
    (card) => card !== JESTER && afterMine[card]! > 0 && afterBetter[card] === known.held[card],
  );
  if (split) return { code: "keepsTogether", kept: view.hand.filter((card) => card === split) };
  if (saved.includes(JESTER)) return { code: "savesJester", count: countsOf(saved)[JESTER]! };
  const holdsLead = (move: Move): boolean => move.type === "play" && isUnbeatable(known, move.cards);
  if (holdsLead(better) && !holdsLead(mine)) return { code: "winsLead" };

  const worse = shed.filter((card) => card !== JESTER && card > (saved.at(-1) ?? JESTER));
  if (worse.length > 0)
    return saved.at(-1)! <= LAST_GOOD
      ? { code: "savesBetter", kept: saved }
      : { code: "shedsWorse", cards: worse };
  if (shed.length > saved.length) return { code: "shedsMore", count: shed.length - saved.length };
  return { code: "keepsMore", kept: saved };
}
