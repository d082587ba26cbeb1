import type { Mistake } from "../../../bots/coach/review.ts";
import { SEATS } from "../../../practice/progress.ts";
import type { OwnHand } from "../../../practice/ungraded.ts";
import { allGames, HINTS_REMEMBERED, type SoloGame, soloStore } from "../../connection/solo-store.ts";
import { keepThrownEndings } from "../../storage/own-puzzles.ts";
import { addProgress, progress } from "../../storage/progress.ts";

/** Solving endings takes time, so only a game's latest hands are searched for thrown ones. */
const HANDS_SEARCHED = 10;

type Grader = (hand: OwnHand) => Promise<Mistake[]>;

/** Takes in the hands played alone since the last time, so that an ordinary game needs to know nothing of practice. */
export async function countSoloHands(mistakesOf: Grader): Promise<void> {
  for (const game of await allGames()) await countHandsOf(game, mistakesOf);
}

async function countHandsOf(
  { id, playedAt, table, hinted = [] }: SoloGame,
  mistakesOf: Grader,
): Promise<void> {
  const [person, another] = table.people.filter(({ bot }) => bot === null);
  const { seen = 0, results = [] } = progress.peek().solo[id] ?? {};
  // Not a hand that another tab has finished since, whose hints `hinted` may lack.
  const last = table.lastHand?.number ?? 0;
  if (!person || another || last <= seen) return;
  const first = Math.max(seen, table.hand!.number - HINTS_REMEMBERED) + 1;
  const store = soloStore(id);
  try {
    for (const { number, players, feats } of await store.hands()) {
      const own = players.findIndex((player) => player.id === person.id);
      const record = number >= first && number <= last && own >= 0 && (await store.record(number));
      if (!record) continue;
      if (last - number < HANDS_SEARCHED) keepThrownEndings(record, own);
      // Release 0.1.0, whose hands have no feats, did not note hints.
      const counts = players.length === SEATS && feats && !hinted.includes(number);
      // A game keeps only the time of its last move. A millisecond for each hand keeps them in order.
      const named = { hand: `${id}-${number}`, at: playedAt - (last - number) };
      const grades = counts ? [{ ...named, mistakes: await mistakesOf({ ...record, own }) }] : [];
      addProgress({ grades, solo: { [id]: { seen: number, results } } });
    }
  } finally {
    store.close();
  }
}
