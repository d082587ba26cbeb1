// How far the marks of the coach's plan hold, for docs/figures.md: npx tsx bench/plan.ts
import { type PlannedSet, planOf, type Use } from "../src/bots/coach/plan.ts";
import { easy } from "../src/bots/easy.ts";
import { medium } from "../src/bots/medium.ts";
import { instinct } from "../src/bots/search/instinct.ts";
import { dealCards } from "../src/rules/deal.ts";
import { waitingFor } from "../src/rules/hand.ts";
import type { Rules } from "../src/rules/options.ts";
import { applyMove, startHand } from "../src/rules/play.ts";
import { type Bot, chooseMove } from "../src/rules/playout.ts";
import { seededRandom } from "../src/rules/random.ts";
import { viewOf } from "../src/rules/view.ts";

const HANDS = 1000;

/** What became of a marked set that was later played whole. */
interface Fate {
  use: Use;
  followed: boolean;
  won: boolean;
}

/** One player plays as the expert's network does, and their sets are marked at each of their choices. */
function fatesAt(players: number, field: Bot, rules: Partial<Rules>): Fate[] {
  const random = seededRandom(1);
  const fates: Fate[] = [];
  for (let deal = 0; deal < HANDS; deal++) {
    const me = deal % players;
    const hand = startHand(dealCards(players, random), rules, random);
    let marks: PlannedSet[] = [];
    let onTop: Fate[] = [];
    while (hand.phase !== "over" && !hand.finished.includes(me)) {
      const player = waitingFor(hand)[0]!;
      if (player === me && hand.phase === "play") {
        const view = viewOf(hand, me);
        if (view.legalMoves.length > 1) marks.push(...planOf(view).sets);
      }
      const move = chooseMove(hand, player, player === me ? instinct : field, random);
      const followed = hand.toBeat !== null;
      applyMove(hand, move);
      if (move.type !== "play") continue;
      if (followed) for (const fate of onTop) fate.won = false;
      // Nothing hangs on whether a last set wins its round.
      const played = marks.filter(({ cards }) => String(cards) === String(move.cards));
      onTop =
        player === me && !hand.finished.includes(me)
          ? played.map(({ use }) => ({ use, followed, won: true }))
          : [];
      fates.push(...onTop);
      if (player === me) marks = marks.filter(({ cards }) => cards[0] !== move.cards[0]);
    }
  }
  return fates;
}

const TABLES: [string, number, Bot, Partial<Rules>?][] = [
  ["Six, experts", 6, instinct],
  ["Six, medium", 6, medium],
  ["Six, easy", 6, easy],
  ["Three, medium", 3, medium],
  ["Ten, medium", 10, medium],
  ["Six, medium, ties", 6, medium, { ties: "allowed" }],
  ["Six, medium, binding passes", 6, medium, { passing: "binding" }],
];

for (const [name, players, field, rules = {}] of TABLES) {
  const fates = fatesAt(players, field, rules);
  const share = (use: Use, fact: "won" | "followed"): string => {
    const marked = fates.filter((fate) => fate.use === use);
    return `${Math.round((100 * marked.filter((fate) => fate[fact]).length) / marked.length)}% of ${marked.length}`;
  };
  console.log(name);
  for (const use of ["wins", "slips", "leads"] as const)
    console.log(
      `  ${use}: won the round ${share(use, "won")}, went on another's set ${share(use, "followed")}`,
    );
}
