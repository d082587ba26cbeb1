import assert from "node:assert/strict";
import { seededRandom } from "../../src/rules/random.ts";
import { awaited, isBetweenHands } from "../../src/table/state/prompt.ts";
import { peopleOn } from "../../src/table/state/seats.ts";
import { ownView } from "../../src/table/wire/own-view.ts";
import { Evening } from "./evening.ts";
import { auditSeats } from "./seat-audit.ts";

const FAMILY = ["Ann", "Ben", "Cat", "Dan"];
const HOST = FAMILY[0]!;
/** The first may have been invited. The others come out only while the host is away. */
const BROWSERS = ["M0", "M1", "M2", "M3", "M4"];

type Picker = <T>(items: readonly T[]) => T;

/** How far the guest got by fair means, which shows that the rules were put to the test. */
interface Gains {
  hands: number;
  stoodIn: boolean;
  borrowedHost: boolean;
}

/**
 * A family plays, comes and goes, and never approves a request. A guest with several browsers tries everything,
 * above all in their absence. Throws if the guest ever sees a hand that was dealt to one of them, or could delete.
 */
export function playWithMischief(seed: number, steps: number): Gains {
  const random = seededRandom(seed);
  const pick: Picker = (items) => items[Math.floor(random() * items.length)]!;
  const family = FAMILY.slice(0, pick([1, 2, 3, 4]));
  const evening = new Evening([...family, BROWSERS[0]!], { bots: 1, seed, settings: { highestRank: 10 } });
  evening.does(HOST, { type: "start" });
  auditSeats(evening);
  const gains = { hands: 0, stoodIn: false, borrowedHost: false };
  let dealtTo: (string | null)[] = [];

  evening.onEntry = () => {
    const { table } = evening;
    const { number, seats } = table.hand!;
    if (number > gains.hands) dealtTo = seats.map((id) => table.people.find((one) => one.id === id)!.key);
    gains.hands = number;
    for (const key of BROWSERS) {
      const { others, may, ...first } = ownView(table, key);
      assert.ok(!may.own, "the guest never owns the table");
      for (const { id, player } of [first, ...others]) {
        const isOwn = player === null || isBetweenHands(table) || BROWSERS.includes(dealtTo[player]!);
        assert.ok(isOwn, "the guest never gets a hand in play");
        gains.stoodIn ||= id !== null && id === table.standIn;
        gains.borrowedHost ||= id === table.host;
      }
    }
  };
  evening.onEntry();

  for (let step = 0; step < steps; step++) {
    const roll = random();
    if (roll < 0.02) evening.drops(pick([HOST, pick(family)]));
    else if (roll < 0.03) comeBack(evening, pick(family));
    else if (roll < 0.032) evening.drops(...family, ...BROWSERS);
    else if (roll < 0.06) evening.wait(pick([1, 11, 31]));
    else if (roll < 0.2) makeMischief(evening, pick);
    else playOn(evening, pick);
  }
  return gains;
}

function comeBack(evening: Evening, key: string): void {
  if (key === HOST) evening.drops(...BROWSERS.slice(1));
  evening.connects(key);
  for (const person of ownView(evening.table, key).lent) evening.does(key, { type: "claim", person });
}

function makeMischief(evening: Evening, pick: Picker): void {
  const { table } = evening;
  const mine = evening.connected.has(HOST) ? BROWSERS.slice(0, 1) : BROWSERS;
  const [key, spare] = [pick(mine), pick(mine)];
  const { id: person, name } = pick([table.people[0]!, pick(table.people)]);
  const pass = pick(["a", "b"]).repeat(32);
  const as = pick(peopleOn(table, key))?.id;
  evening.connects(key, spare);
  const tricks = [
    () => evening.tries(key, { type: pick(["join", "add-person", "knock"]), name: pick([key, name]) }),
    () => evening.tries(key, { type: "claim", person }),
    () => evening.tries(key, { type: "claim", person }),
    () => [
      evening.tries(key, { type: "offer-seat", pass, as }),
      evening.tries(spare, { type: "redeem", pass }),
    ],
    () => evening.tries(key, { type: pick(["cover", "make-host"]), person }),
    () => evening.tries(key, { type: pick(["play-on", "start", "come-back"]) }),
    () => pick([true, false, false]) && evening.tries(key, { type: "leave", as }),
    () => evening.tries(key, { type: "lock", locked: pick([true, false, false]) }),
  ];
  pick(tricks)();
  for (const judge of mine.filter((browser) => evening.connected.has(browser))) {
    for (const { id } of table.claims)
      evening.tries(judge, { type: "answer-claim", claim: id, approve: true });
    for (const { id } of table.knocks)
      evening.tries(judge, { type: "answer-knock", knock: id, approve: true });
    assert.notEqual(evening.tries(judge, { type: "delete" }), "ok", "the guest never deletes the table");
  }
}

function playOn(evening: Evening, pick: Picker): void {
  const { table, connected } = evening;
  const asked = table.people.filter(
    ({ id, key, status }) => awaited(table).includes(id) && connected.has(key!) && status === "playing",
  );
  if (asked.length > 0) evening.answers(pick(asked).key!);
  else if (!evening.tick()) evening.tries(pick([...connected, HOST]), { type: "play-on" });
}
