import { JESTER } from "../rules/cards.ts";
import type { Card } from "../rules/numbers.ts";
import type { Random } from "../rules/random.ts";

/** Changes a fair deal as its dealer, the Greater Peon, might have. Everyone keeps their number of cards. */
type Cheat = (deal: Card[][], random: Random) => void;

/** The worst of the good ranks. */
const KNIGHT: Card = 6;

export const CHEATS = {
  "the-one": takes((card) => card === 1),
  jesters: takes((card) => card === JESTER),
  "best-cards": takes((card) => card <= 3),
  "poor-dalmuti": (deal, random) =>
    swap(deal, 0, { rid: (card) => card <= KNIGHT, get: (card) => card > KNIGHT && card !== JESTER }, random),
} satisfies Record<string, Cheat>;

export type CheatName = keyof typeof CHEATS;
export const CHEAT_NAMES = Object.keys(CHEATS) as CheatName[];

function takes(wanted: (card: Card) => boolean): Cheat {
  return (deal, random) => swap(deal, deal.length - 1, { rid: (card) => !wanted(card), get: wanted }, random);
}

/** Swaps the player's cards of one kind with the others' of another, at random, until either kind runs out. */
function swap(
  deal: Card[][],
  player: number,
  { rid, get }: Record<"rid" | "get", (card: Card) => boolean>,
  random: Random,
): void {
  const own = deal[player]!;
  const going = [...own.keys()].filter((at) => rid(own[at]!));
  const coming = deal.flatMap((cards) =>
    cards === own ? [] : [...cards.keys()].filter((at) => get(cards[at]!)).map((at) => ({ cards, at })),
  );
  const draw = <T>(from: T[]): T => from.splice(Math.floor(random() * from.length), 1)[0]!;
  while (going.length > 0 && coming.length > 0) {
    const [mine, { cards, at }] = [draw(going), draw(coming)];
    [own[mine], cards[at]] = [cards[at]!, own[mine]!];
  }
}
