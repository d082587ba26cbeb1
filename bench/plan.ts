// How far the marks of the coach's plan hold, for docs/figures.md: npx tsx bench/plan.ts
import { hint } from "../src/bots/coach/hint.ts";
import { type PlannedSet, planOf, type Use } from "../src/bots/coach/plan.ts";
import type { Reason } from "../src/bots/coach/reason.ts";
import { reasonFor } from "../src/bots/coach/reasons.ts";
import { easy } from "../src/bots/easy.ts";
import { medium } from "../src/bots/medium.ts";
import { instinct } from "../src/bots/search/instinct.ts";
import { dealCards } from "../src/rules/deal.ts";
import { waitingFor } from "../src/rules/hand.ts";
import type { Rules } from "../src/rules/options.ts";
import { applyMove, startHand } from "../src/rules/play.ts";
import { type Bot, chooseMove, playOut } from "../src/rules/playout.ts";
import { type Random, seededRandom } from "../src/rules/random.ts";
import { viewOf } from "../src/rules/view.ts";

const HANDS = 1000;

/** What became of a marked set that was later played whole. */
interface Fate {
  use: Use;
  /** It went in the very turn in which it was marked. */
  atOnce: boolean;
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
    let marks: (PlannedSet & { at: number })[] = [];
    let onTop: Fate[] = [];
    while (hand.phase !== "over" && !hand.finished.includes(me)) {
      const player = waitingFor(hand)[0]!;
      const now = hand.history.length;
      if (player === me && hand.phase === "play") {
        const view = viewOf(hand, me);
        if (view.legalMoves.length > 1) marks.push(...planOf(view).sets.map((set) => ({ ...set, at: now })));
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
          ? played.map(({ use, at }) => ({ use, atOnce: at === now, followed, won: true }))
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

const shareOf = <T>(cases: readonly T[], holds: (one: T) => boolean): string =>
  `${((100 * cases.filter(holds).length) / cases.length).toFixed(1)}% of ${cases.length}`;

for (const [name, players, field, rules = {}] of TABLES) {
  const fates = fatesAt(players, field, rules);
  const marked = (use: Use): Fate[] => fates.filter((fate) => fate.use === use);
  const won = ({ won }: Fate): boolean => won;
  const followed = ({ followed }: Fate): boolean => followed;
  const atOnce = marked("wins").filter((fate) => fate.atOnce);
  const others = [...marked("slips"), ...marked("leads")];
  console.log(`${name}
  Won their round: winners ${shareOf(marked("wins"), won)}, played at once ${shareOf(atOnce, won)}, others ${shareOf(others, won)}
  Went on another's set: fitting on others ${shareOf(marked("slips"), followed)}, needing a lead ${shareOf(marked("leads"), followed)}`);
}

/** The hints of a hand for someone who follows them all, against medium bots. */
function hintsOfHand(me: number, random: Random): Reason[] {
  const reasons: Reason[] = [];
  const coached: Bot = (view) => {
    const best = hint(view)[0]!;
    reasons.push(reasonFor(view, best));
    return best.move;
  };
  playOut(startHand(dealCards(6, random)), Array<Bot>(6).fill(medium).with(me, coached), random);
  return reasons;
}

const random = seededRandom(1);
const hints = Array.from({ length: 300 }, (_, deal) => hintsOfHand(deal % 6, random)).flat();
const isBare = ({ code }: Reason): boolean => code === "plain" || code === "exceptPlain";
console.log(`Hints that name an exception: ${shareOf(hints, ({ usual }) => usual !== undefined)}`);
console.log(`Hints with no reason: ${shareOf(hints, isBare)}`);
