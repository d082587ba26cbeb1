import assert from "node:assert/strict";
import type { TableEvent } from "../../src/table/fold/events.ts";
import type { Person, PersonId, Table } from "../../src/table/state/table.ts";
import type { Input } from "../../src/table/wire/commands.ts";
import { ownView } from "../../src/table/wire/own-view.ts";
import type { Evening } from "./evening.ts";

const REFRESH_MS = 4000;

interface Step {
  input: Input;
  events: TableEvent[];
  /** Everyone as they were before it. */
  people: Person[];
  host: PersonId | null;
  lastNotice: number;
}

/** Checks the rules of seats at every step, by the test's own count of who is connected and what they agreed to. */
export function auditSeats(evening: Evening): void {
  let stoodEmpty = false;
  const asked = new Set<PersonId>();
  const isHere = ({ key, status }: Person): boolean => status !== "left" && evening.connected.has(key!);

  evening.audit = (input) => {
    const { host, notices, people } = evening.table;
    const before = {
      input,
      host,
      people: people.map((one) => ({ ...one })),
      lastNotice: notices.at(-1)?.id ?? 0,
    };
    return (outcome) => {
      if (!outcome.ok) return;
      const { table, connected, now } = evening;
      const step = { ...before, events: outcome.entry?.events ?? [] };
      const command = input.type === "command" ? input.command : null;

      checkPresence(table, step, connected);
      checkConsent(table, step, connected);
      checkHost(table, step);
      checkTold(table, step);
      checkDeal(table, step, now);

      for (const event of step.events) {
        if (event.type === "covered" && command) asked.add(event.person);
        const unasked = (event.type === "covered" || event.type === "timed-out") && !asked.has(event.person);
        if (unasked)
          assert.ok(!stoodEmpty, "after standing empty, nothing is done for anyone until it is asked for");
      }
      const dealtIn = table.people.filter(
        ({ id }) => table.hand!.seats.includes(id) || table.hand!.state.phase === "over",
      );
      const missing = dealtIn.filter((one) => one.bot === null && one.status === "playing" && !isHere(one));
      const settled = missing.every(({ id, missedDeal }) => asked.has(id) || missedDeal);
      if (table.people.some(isHere))
        stoodEmpty &&= !settled && !step.events.some(({ type }) => type === "played-on");
      else if (
        outcome.entry &&
        !(input.type === "presence" && input.afterDowntime) &&
        step.people.some(wasPresent)
      ) {
        stoodEmpty = true;
        asked.clear();
        assert.ok(!table.people.some(({ covered }) => covered), "an empty table covers for nobody");
      }
    };
  };
}

const wasPresent = ({ bot, status, awaySince }: Person): boolean =>
  bot === null && status !== "left" && awaySince === null;

function checkPresence(table: Table, { input }: Step, connected: Set<string>): void {
  if (input.type === "tick") return;
  for (const person of table.people) {
    if (person.bot !== null || person.status === "left") continue;
    assert.equal(person.awaySince === null, connected.has(person.key!), "presence follows real connections");
  }
}

function checkConsent(table: Table, { input, people }: Step, connected: Set<string>): void {
  for (const was of people) {
    const key = table.people.find(({ id }) => id === was.id)?.key ?? null;
    if (key === null || key === was.key || was.status === "left") continue;
    assert.equal(input.type, "command", "a seat moves only by a command");
    const byOwner = input.key === was.key || input.command.type === "redeem";
    assert.ok(byOwner || !connected.has(was.key!), "only a connected seat's owner gives it away");
    assert.ok(
      !ownView(table, was.key).others.some(({ id }) => id === was.id),
      "the old device loses sight of it",
    );
    assert.notEqual(ownView(table, was.key).id, was.id);
  }
  if (input.type !== "command") return;
  const { others, ...first } = ownView(table, input.key);
  for (const { id, cards } of [first, ...others]) {
    const holder = table.people.find((person) => person.id === id)?.key;
    assert.ok(cards.length === 0 || holder === input.key, "a device sees the cards of its own seats alone");
  }
}

function checkHost(table: Table, { input, people, host }: Step): void {
  const was = people.find(({ id }) => id === host)!;
  const byHost = input.type === "command" && input.key === was.key;
  const stands = table.host === host && table.people.find(({ id }) => id === host)!.status !== "left";
  assert.ok(stands || byHost || was.status === "left", "only the host gives up the role");
}

const aboutWhom = (news: object): unknown => ("person" in news ? news.person : undefined);

function checkTold(table: Table, { events, lastNotice, people }: Step): void {
  const news = table.notices.filter(({ id }) => id > lastNotice);
  const isTold = (type: string, person: unknown): boolean =>
    news.some((notice) => notice.type === type && (person === undefined || aboutWhom(notice) === person));
  const TOLD = "covered timed-out removed seat-moved host-changed stand-in-named locked configured".split(
    " ",
  );
  for (const event of events) {
    if (TOLD.includes(event.type))
      assert.ok(isTold(event.type, aboutWhom(event)), `everyone is told of ${event.type}`);
    if (event.type !== "removed" && event.type !== "seat-moved") continue;
    const { key } = people.find(({ id }) => id === event.person)!;
    if (key !== null)
      assert.equal(ownView(table, key).lost?.why, event.type, "a device is told why it lost a seat");
  }
}

function checkDeal(table: Table, { events, people, input }: Step, now: number): void {
  if (!events.some(({ type }) => type === "dealt") || !table.lastHand) return;
  const hostChose = input.type === "command" && input.command.type === "start" && input.command.withoutAbsent;
  for (const { id } of table.lastHand.players) {
    const was = people.find((person) => person.id === id)!;
    if (was.bot !== null || was.status !== "playing" || table.hand!.seats.includes(id)) continue;
    assert.ok(was.awaySince !== null, "nobody present loses their seat");
    assert.ok(hostChose || now - was.awaySince > REFRESH_MS, "a refresh costs nobody a hand");
    assert.ok(
      table.notices.some((notice) => notice.type === "left-out" && notice.person === id),
      "they are told",
    );
  }
  assert.equal(table.lastHand.number, table.hand!.number - 1, "the result stays in sight");
}
