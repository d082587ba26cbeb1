// How often one device changes hands among four people: npx tsx bench/hand-overs.ts
import { medium } from "../src/bots/medium.ts";
import type { PersonId } from "../src/table/state/table.ts";
import { answerWith, playerView } from "../src/table/wire/player-view.ts";
import { type DealtView, viewsOnDevice } from "../src/table/wire/view.ts";
import { roundsOf } from "../src/web/board/rounds.ts";
import { nextToLook } from "../src/web/play/turn/sharing.ts";
import { Evening } from "../test/support/evening.ts";
import { report } from "./figures.ts";

const HANDS = 1000;

/** Each way has the savings of those before it. */
const WAYS = [
  "a curtain for every question, asked in order of rank",
  "as the game does it",
  "and people tick Skip round when they can't play",
  "and everyone has chosen speed",
];

function handOvers(way: number): number {
  const evening = new Evening(["Ada"]);
  for (const name of ["Ben", "Cleo", "Dev"]) evening.does("Ada", { type: "add-person", name });
  evening.deal();
  const skipping = new Set<string>();
  let holder: PersonId | null = null;
  let count = 0;

  function needsDevice(table: DealtView): boolean {
    const { stage, hand, you } = table;
    if (stage !== "play" || way === 0) return true;
    const round = `${you.id} ${hand.number} ${roundsOf(hand.log).length}`;
    if (skipping.has(round)) return false;
    const forced = playerView(table)!.legalMoves.every(({ type }) => type === "pass");
    if (forced && way >= 2) skipping.add(round);
    return !forced || way < 3;
  }

  while (evening.finished.length < HANDS) {
    const asked = viewsOnDevice(evening.sees("Ada") as DealtView).filter(({ you, waitingFor }) =>
      waitingFor.includes(you.id!),
    );
    if (asked.length === 0) {
      evening.tick();
      continue;
    }
    const table: DealtView =
      way === 0 ? asked.toSorted((a, b) => a.you.player! - b.you.player!)[0]! : nextToLook(asked, holder)!;
    if (table.stage === "over") holder = null;
    else if (needsDevice(table) && table.you.id !== holder) {
      holder = table.you.id;
      count++;
    }
    const view = playerView(table)!;
    const answer =
      view.legalMoves.length > 0 ? answerWith(medium(view), table.prompt) : ({ type: "ready" } as const);
    evening.does("Ada", { ...answer, as: table.you.id! });
  }
  return count / HANDS;
}

for (const [way, name] of WAYS.entries()) report(`Hand-overs a hand, ${name}`, handOvers(way));
