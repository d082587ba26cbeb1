import assert from "node:assert/strict";
import { LEVELS } from "../../src/bots/levels.ts";
import { replay } from "../../src/records/replay.ts";
import { cardsOf, deckOf } from "../../src/rules/cards.ts";
import { RULE_NAMES, RULES } from "../../src/rules/options.ts";
import { seededRandom } from "../../src/rules/random.ts";
import { ranksAfter } from "../../src/rules/ranking.ts";
import { SCORINGS } from "../../src/rules/scoring.ts";
import { SEATINGS } from "../../src/rules/seating.ts";
import { viewOf } from "../../src/rules/view.ts";
import { applyEntry } from "../../src/table/fold/fold.ts";
import { nextDeadline } from "../../src/table/state/deadlines.ts";
import { lineup } from "../../src/table/state/lineup.ts";
import { actingHost, attends, isPresent } from "../../src/table/state/people.ts";
import { awaited, isBetweenHands, promptOf } from "../../src/table/state/prompt.ts";
import { isHeld } from "../../src/table/state/seats.ts";
import type { Settings } from "../../src/table/state/settings.ts";
import { ranksOf } from "../../src/table/state/summary.ts";
import type { Person, Table } from "../../src/table/state/table.ts";
import { newTable } from "../../src/table/state/table.ts";
import { commandShape } from "../../src/table/wire/command-shape.ts";
import { ownView } from "../../src/table/wire/own-view.ts";
import { answerWith, playerView } from "../../src/table/wire/player-view.ts";
import type { Cursor } from "../../src/table/wire/update.ts";
import { cursorOf, ownViewMayDiffer, publicUpdate } from "../../src/table/wire/update.ts";
import type { TableView } from "../../src/table/wire/view.ts";
import { applyUpdate, viewsOnDevice } from "../../src/table/wire/view.ts";
import { Evening } from "./evening.ts";
import { auditSeats } from "./seat-audit.ts";

const BROWSERS = [..."ABCDEFGHIJKLMNO"];
const TYPES = (
  "join join join add-person rename face claim claim withdraw-claim answer-claim redeem decree last-hand carry-on play-on end-game " +
  "watch knock answer-knock withdraw-decree redeem sit-out come-back come-back leave chat react offer-seat answer-claim ready play " +
  "pass tax exchange chore start skip configure add-bot set-bot remove cover make-host pause lock nonsense"
).split(" ");
const GARBAGE = [null, undefined, -1, 0.5, 1e99, "", "__proto__", [], [0], [[1]], {}, true];

type Picker = <T>(items: readonly T[]) => T;

interface Tally {
  hands: number;
  entries: number;
  refused: number;
}

const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Random people do random things at one table, under random house rules. Throws if anything that must hold does not. */
export function playRandomTable(seed: number, players: number, steps: number): Tally {
  const random = seededRandom(seed);
  const pick: Picker = (items) => items[Math.floor(random() * items.length)]!;
  const humans = Math.ceil(random() * players);
  const evening = new Evening(BROWSERS.slice(0, humans), {
    bots: players - humans,
    settings: randomSettings(pick),
    seed,
  });
  evening.bot = (view) => pick(view.legalMoves);
  evening.does("A", { type: "start" });
  auditSeats(evening);
  const listener = listenAs(evening, "A");
  let refused = 0;

  for (let step = 0; step < steps; step++) {
    const roll = random();
    if (roll < 0.12) refused += Number(!sendAnything(evening, pick));
    else if (roll < 0.13) evening.drops(pick(BROWSERS));
    else if (roll < 0.16) evening.connects(pick(BROWSERS));
    else if (roll < 0.17) evening.wait(random() * 45);
    else if (roll < 0.175) evening.table = throughJson(evening.table);
    else if (roll < 0.185) refresh(evening, pick(BROWSERS), random() * 3);
    else if (roll < 0.187) leaveForTheNight(evening, pick);
    else if (roll < 0.189) restart(evening, pick);
    else if (roll < 0.2) tryForASeat(evening, pick);
    else if (roll < 0.21) planBadly(evening);
    else moveThingsAlong(evening, pick);
    checkCards(evening.table);
    if (random() < 0.5) listener.catchUp();
  }

  const folded = newTable();
  for (const entry of evening.log) applyEntry(folded, JSON.parse(entry));
  assert.deepEqual(throughJson(folded), throughJson(evening.table), "the log folds to the table");
  for (const { record, summary } of evening.finished) {
    const replayed = replay(record);
    assert.deepEqual(
      replayed.ok && replayed.hand.finished,
      summary.finished,
      "a record replays to its result",
    );
    assert.deepEqual(replayed.ok && ranksAfter(replayed.hand), ranksOf(summary), "and to its ranks");
  }
  return { hands: evening.finished.length, entries: evening.log.length, refused };
}

/** Every bot has planned a set that no deck holds. */
function planBadly(evening: Evening): void {
  const prompt = promptOf(evening.table);
  const moves = evening.table.hand!.seats.map((_, player) => ({
    prompt,
    move: { player, type: "play", cards: [1, 1] } as const,
  }));
  evening.now = Math.max(evening.now, nextDeadline(evening.table)?.at ?? 0);
  evening.input({ type: "tick", moves });
}

function refresh(evening: Evening, key: string, seconds: number): void {
  if (!evening.connected.has(key)) return;
  evening.drops(key);
  evening.wait(seconds);
  evening.connects(key);
}

function leaveForTheNight(evening: Evening, pick: Picker): void {
  const were = [...evening.connected];
  evening.drops(...were);
  evening.wait(86_400);
  evening.connects(...were.filter(() => pick([true, true, false])));
  evening.wait(60);
}

function restart(evening: Evening, pick: Picker): void {
  const were = [...evening.connected];
  evening.now += pick([3000, 86_400_000]);
  evening.connected = new Set(were.slice(0, pick([0, 1])));
  evening.input({ type: "presence", keys: [...evening.connected], afterDowntime: true });
  evening.connects(...were);
}

/** Some device asks for a seat, perhaps as its owner drops out, and everyone tries to approve. */
function tryForASeat(evening: Evening, pick: Picker): void {
  const asker = pick(BROWSERS);
  const owner = pick(evening.table.people);
  evening.connects(asker);
  if (evening.tries(asker, { type: "claim", person: owner.id }) !== "ok") return;
  const claim = evening.table.claims.at(-1)?.id ?? 0;
  evening.drops(pick([owner.key!, asker, "nobody"]));
  evening.wait(pick([0, 2, 20]));
  for (const key of evening.connected)
    if (key !== owner.key) evening.tries(key, { type: "answer-claim", claim, approve: true });
}

function randomSettings(pick: Picker): Partial<Settings> {
  const either = () => pick([true, false]);
  return {
    ...Object.fromEntries(RULE_NAMES.map((name) => [name, pick<unknown>(RULES[name].choices)])),
    taxFreeFirstHand: either(),
    seating: pick(SEATINGS),
    scoring: pick(SCORINGS),
    hands: pick([1, 2, 20]),
    chores: either(),
    decrees: either(),
    turnSeconds: pick([null, 5, 60]),
    coverSeconds: pick([null, 5, 30]),
  };
}

/** Any command, from anyone, sometimes with garbage in it. Returns whether it was accepted. */
function sendAnything(evening: Evening, pick: Picker): boolean {
  const { table } = evening;
  const key = pick([pick(BROWSERS), table.people.find(({ id }) => id === actingHost(table))!.key ?? "A"]);
  const message: Record<string, unknown> = {
    type: pick(TYPES),
    prompt: pick([promptOf(table), promptOf(table), "0.lobby.0"]),
    name: pick([key, key, pick(BROWSERS), "\u200b"]),
    person: pick([...table.people.map(({ id }) => id), 999]),
    claim: pick(table.claims)?.id ?? 0,
    knock: pick(table.knocks)?.id ?? 0,
    cards: pick([[], [12], [12, 12], [13], [1, 2]]),
    partner: pick([null, 0, 2, 3, 4, 99]),
    pass: pick(["a", "b"]).repeat(32),
    settings: randomSettings(pick),
    level: pick(LEVELS),
    text: "hello",
    as: pick([undefined, undefined, pick(table.people).id]),
    face: 3,
    words: pick([{ listed: "bow" }, { text: "hello" }]),
    reaction: "bravo",
    ...Object.fromEntries(
      ["approve", "bot", "paused", "locked", "revolution", "called", "withoutAbsent"].map((flag) => [
        flag,
        pick([true, false]),
      ]),
    ),
  };
  message[pick(Object.keys(message))] = pick(GARBAGE);
  const parsed = commandShape.safeParse(message);
  if (!parsed.success) return false;
  evening.connects(key);
  const before = JSON.stringify(table);
  const accepted = evening.tries(key, parsed.data) === "ok";
  assert.ok(accepted || JSON.stringify(table) === before, "a refusal changes nothing");
  return accepted;
}

const isRunning = ({ bot, status, awaySince }: Person): boolean =>
  bot === "program" && status !== "left" && awaySince === null;

/** Does what the table is waiting for, as those present could. Every step must be accepted. */
function moveThingsAlong(evening: Evening, pick: Picker): void {
  const { table } = evening;
  const present = table.people.filter(isPresent);
  if (!present.some(attends)) return;
  const asked = pick(
    table.people.filter((one) => (isPresent(one) || isRunning(one)) && awaited(table).includes(one.id)),
  );
  const host = present.find(({ id }) => id === actingHost(table));

  if (asked && !table.paused) answerAtRandom(evening, asked, pick);
  else if (nextDeadline(table)) evening.tick();
  else {
    assert.ok(host, "with no deadline to wait for, someone present has the host's controls");
    if (table.paused) evening.does(host.key!, { type: "pause", paused: false });
    else if (isHeld(table)) evening.does(host.key!, { type: "play-on" });
    else if (!isBetweenHands(table)) evening.does(host.key!, { type: "cover", person: awaited(table)[0]! });
    else
      evening.does(
        host.key!,
        lineup(table).length < 2 ? { type: "add-bot", level: "easy" } : { type: "start" },
      );
  }
}

function answerAtRandom(evening: Evening, { id, key }: Person, pick: Picker): void {
  const seen = viewsOnDevice(evening.sees(key)).find(({ you }) => you.id === id)!;
  const view = playerView(seen);
  if (!view?.legalMoves.length) {
    evening.answers(key!);
    return;
  }
  assert.deepEqual(
    view,
    viewOf(evening.table.hand!.state, view.me),
    "a browser works out the view that a bot is given",
  );
  evening.does(key!, { ...answerWith(pick(view.legalMoves), seen.prompt), as: id });
}

function checkCards({ hand, chairs }: Table): void {
  assert.ok(hand);
  const { counts, history, rules } = hand.state;
  const cards = [
    ...counts.flatMap(cardsOf),
    ...history.flatMap((move) => ("cards" in move ? move.cards : [])),
  ];
  assert.equal(cards.sort((a, b) => a - b).join(), deckOf(rules.highestRank).join(), "no card is lost");
  assert.equal(chairs.seated.toSorted().join(), hand.seats.toSorted().join(), "every player has a chair");
}

/** A browser that gets only what has changed must end up with the whole view. */
function listenAs(evening: Evening, key: string): { catchUp(): void } {
  let view: TableView | null = null;
  let sent: Cursor | null = null;
  return {
    catchUp() {
      const { table, now } = evening;
      const you = ownViewMayDiffer(table, key, sent) ? ownView(table, key) : undefined;
      view = applyUpdate(view, throughJson({ ...publicUpdate(table, sent, now), you }));
      sent = cursorOf(table);
      assert.deepEqual(view, evening.sees(key), "updates add up to the view");
    },
  };
}
