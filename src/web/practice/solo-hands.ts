import { dayOf } from "../../practice/daily.ts";
import { SEATS } from "../../practice/progress.ts";
import { levelOf } from "../../table/state/people.ts";
import { allGames, soloStore } from "../connection/solo-store.ts";
import { keepThrownEndings } from "../storage/own-puzzles.ts";
import { addProgress, progress } from "../storage/progress.ts";

/** Solving endings takes time, so only a game's latest hands are searched for thrown ones. */
const HANDS_SEARCHED = 10;

/** Takes in the hands played alone since the last time, so that an ordinary game needs to know nothing of practice. */
export async function countSoloHands(): Promise<void> {
  for (const { id, playedAt, table } of await allGames()) {
    const [person, another] = table.people.filter(({ bot }) => bot === null);
    const { seen = 0, results = [] } = progress.peek().solo[id] ?? {};
    if (!person || another || (table.hand?.number ?? 0) <= seen) continue;
    const store = soloStore(id);
    try {
      const hands = (await store.hands()).filter(({ number }) => number > seen);
      if (hands.length === 0) continue;
      const counted = [...results];
      for (const hand of hands) {
        const { number, players, finished } = hand;
        const own = players.findIndex((player) => player.id === person.id);
        if (own < 0) continue;
        const levels = players
          .toSpliced(own, 1)
          .map(({ id, bot }) => levelOf({ bot: bot ?? table.people.find((other) => other.id === id)?.bot }));
        const [level] = levels;
        if (players.length === SEATS && level && levels.every((other) => other === level))
          counted.push([level, finished.indexOf(own)]);
        const record = hands.slice(-HANDS_SEARCHED).includes(hand) && (await store.record(number));
        if (record) keepThrownEndings(record, own);
      }
      addProgress({
        days: [dayOf(new Date(playedAt))],
        solo: { [id]: { seen: hands.at(-1)!.number, results: counted } },
      });
    } finally {
      store.close();
    }
  }
}
