import assert from "node:assert/strict";
import type { TableEvent } from "../../src/table/fold/events.ts";
import { levelOf } from "../../src/table/state/people.ts";
import type { Person, PersonId, Table } from "../../src/table/state/table.ts";
import type { Input } from "../../src/table/wire/commands.ts";
import { ownView } from "../../src/table/wire/own-view.ts";
import type { Evening } from "./evening.ts";

const REFRESH_MS = 4000;
const GRACE_MS = 10_000;

interface Step {
  input: Input;
  events: TableEvent[];
  /** Everyone as they were before it. */
  people: Person[];
  host: PersonId | null;
  /** Who had cards in play. */
  playing: PersonId[];
  lastNotice: number;
}

/** Checks the rules of seats at every step, by the test's own count of who is connected and what they agreed to. */
export function auditSeats(evening: Evening): void {
  let stoodEmpty = false;
  let emptiedAt: number | null = null;
  /** The devices that have approved each claim. */
  const approvals = new Map<number, Set<string>>();
  const asked = new Set<PersonId>();
  const isHere = ({ key, status }: Person): boolean => status !== "left" && evening.connected.has(key!);
  const attends = (person: Person): boolean => isHere(person) && person.trust !== "stranger";

  evening.audit = (input) => {
    const { host, notices, people, hand } = evening.table;
    const before = {
      input,
      host,
      people: people.map((one) => ({ ...one })),
      playing: hand!.state.phase === "over" ? [] : hand!.seats,
      lastNotice: notices.at(-1)?.id ?? 0,
    };
    return (outcome) => {
      if (!outcome.ok) return;
      const { table, connected, now } = evening;
      const step = { ...before, events: outcome.entry?.events ?? [] };
      const command = input.type === "command" ? input.command : null;

      checkPresence(table, step, connected);
      const claim = command?.type === "answer-claim" ? command.claim : 0;
      if (claim && input.type === "command")
        approvals.set(claim, new Set(approvals.get(claim)).add(input.key));
      checkConsent(table, step, now, approvals.get(claim) ?? new Set());
      checkSight(table, step);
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
      const missing = dealtIn.filter(
        (one) => levelOf(one) === null && one.status === "playing" && !isHere(one),
      );
      const settled = missing.every(({ id, missedDeal }) => asked.has(id) || missedDeal);
      if (table.people.some(attends)) {
        if (emptiedAt !== null && now - emptiedAt > GRACE_MS) {
          stoodEmpty = !settled;
          asked.clear();
          assert.ok(
            !table.people.some(({ covered }) => covered),
            "a table that stood empty covers for nobody",
          );
        }
        emptiedAt = null;
        stoodEmpty &&= !settled && !step.events.some(({ type }) => type === "played-on");
      } else if (
        outcome.entry &&
        !(input.type === "presence" && input.afterDowntime) &&
        step.people.some(attended)
      )
        emptiedAt = now;
    };
  };
}

const attended = ({ bot, status, awaySince, trust }: Person): boolean =>
  bot === null && status !== "left" && awaySince === null && trust !== "stranger";

function checkPresence(table: Table, { input }: Step, connected: Set<string>): void {
  if (input.type === "tick") return;
  for (const person of table.people) {
    if (levelOf(person) !== null || person.status === "left") continue;
    assert.equal(person.awaySince === null, connected.has(person.key!), "presence follows real connections");
  }
}

function checkConsent(table: Table, step: Step, now: number, approvers: Set<string>): void {
  const { input, people, playing } = step;
  const host = people.find(({ id }) => id === step.host)!;
  const hostsDevice = host.lender === null && host.status !== "left" ? host.key : null;
  for (const was of people) {
    const { key = null, lender } = table.people.find(({ id }) => id === was.id) ?? {};
    if (key === null || key === was.key) continue;
    const { others, id } = ownView(table, was.key);
    assert.ok(id !== was.id && !others.some(({ id }) => id === was.id), "the old device loses sight of it");
    const byOwner = input.type === "command" && (input.key === was.key || input.command.type === "redeem");
    if (byOwner || key === was.lender) continue;

    const hasLeft = was.status === "left";
    const wasAway = was.awaySince !== null && now - was.awaySince >= GRACE_MS;
    const wasCutOff = was.bot === "program" && was.awaySince !== null;
    assert.ok(
      hasLeft || wasAway || wasCutOff,
      "only its owner gives a seat away, until they have been away for 10 s",
    );
    const dealtIn = new Set(people.filter(({ id }) => table.hand!.seats.includes(id)).map((one) => one.key));
    const words = [...approvers].filter((approver) => approver !== key && dealtIn.has(approver)).length;
    const byHost = approvers.has(hostsDevice!) && key !== hostsDevice;
    const enough = byHost || (was === host ? words >= 2 : key === hostsDevice && words >= 1);
    const stillPlaying = playing.includes(was.id) && table.hand!.state.phase !== "over";
    assert.ok(enough || !stillPlaying, "cards in play move only on the word of those who may give it");
    if (was === host || !(enough || hasLeft || wasCutOff))
      assert.ok(lender, "with less, the old device can take it back");
  }
}

function checkSight(table: Table, { input }: Step): void {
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
  const gaveUp = was.lender === null && (byHost || was.status === "left");
  assert.ok(table.host === host || gaveUp, "only the host gives up the role");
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
    const hadLeft = people.some(({ id, status }) => id === aboutWhom(event) && status === "left");
    const takesBack =
      event.type === "seat-moved" &&
      people.some(({ id, lender }) => id === event.person && lender === event.key);
    if (TOLD.includes(event.type) && !hadLeft)
      assert.ok(
        isTold(takesBack ? "seat-taken-back" : event.type, aboutWhom(event)),
        `everyone is told of ${event.type}`,
      );
    if (event.type !== "removed" && event.type !== "seat-moved") continue;
    const { key } = people.find(({ id }) => id === event.person)!;
    const wasSeated = people.some((one) => one.id === event.person && one.status !== "left");
    if (key !== null && wasSeated)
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
