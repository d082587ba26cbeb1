import fc from "fast-check";
import { expect, test } from "vitest";
import { Evening } from "../../../../test/support/evening.ts";
import { easy } from "../../../bots/easy.ts";
import { answerWith, playerView } from "../../../table/wire/player-view.ts";
import { viewsOnDevice } from "../../../table/wire/view.ts";
import { curtainAfter, curtainAtLoad, nextBy, ownerAfter, shownBy } from "./curtain.ts";

/** Anna's tablet at Mum's table, with what its page does for the curtain. */
class Tablet {
  kept = "new";
  /** Null while the page is closed. */
  curtain = null;
  links = 0;

  constructor(others = [], settings = {}) {
    this.evening = new Evening(["Mum", "Anna"], { settings });
    for (const name of others) this.evening.does("Anna", { type: "add-person", name });
    this.evening.deal();
    this.opens();
  }

  get views() {
    return viewsOnDevice(this.evening.sees("Anna"));
  }

  /** Whose cards are on screen. */
  get shows() {
    const id = this.curtain && shownBy(this.curtain)?.you.id;
    return id ? this.evening.named([id])[0] : null;
  }

  tell(event) {
    this.curtain = curtainAfter(this.curtain, { at: this.evening.now, ...event });
    this.kept = this.curtain.owner;
    return this;
  }

  hears(automatic = () => undefined) {
    const { views } = this;
    return this.tell({ type: "seen", views, automatic: automatic(views) });
  }

  opens() {
    this.curtain = curtainAtLoad(this.kept);
    return this.hears();
  }

  taps(name) {
    return this.tell({ type: "tapped", person: this.evening.idOf(name) });
  }

  /** Taps Ready, and hears the table's answer after this many milliseconds. */
  readies(lag = 50) {
    const as = shownBy(this.curtain).you.id;
    this.tell({ type: "answered" });
    this.evening.now += lag;
    this.evening.does("Anna", { type: "ready", as });
    return this.hears();
  }

  moveSeat(person, from, to) {
    const pass = `a-seat-link-secret-number-${this.links++}`;
    this.evening.connects(from, to);
    return (
      this.evening.tries(from, { type: "offer-seat", as: person, pass }) === "ok" &&
      this.evening.tries(to, { type: "redeem", pass }) === "ok"
    );
  }
}

const GOINGS = [
  ["moves to a phone", (tablet, ben) => expect(tablet.moveSeat(ben, "Anna", "phone")).toBe(true)],
  ["leaves", ({ evening }, ben) => evening.does("Anna", { type: "leave", as: ben })],
  ["is removed", ({ evening }, ben) => evening.does("Mum", { type: "remove", person: ben })],
];

test.each(GOINGS)("when Ben %s, Anna's cards wait for her tap, through a reload too", (_, goes) => {
  const tablet = new Tablet(["Ben"]).taps("Anna");
  goes(tablet, tablet.evening.idOf("Ben"));
  expect([tablet.hears().shows, tablet.opens().shows]).toEqual([null, null]);
  expect([tablet.taps("Anna").shows, tablet.opens().shows]).toEqual(["Anna", "Anna"]);
});

test.each(GOINGS)("they also wait if Ben %s while the page is closed", (_, goes) => {
  const tablet = new Tablet(["Ben"]);
  goes(tablet, tablet.evening.idOf("Ben"));
  expect(tablet.opens().shows).toBeNull();
});

test("they wait even in a browser that has kept nothing, if the table knows that a seat was moved from it", () => {
  const tablet = new Tablet(["Ben"]);
  tablet.moveSeat(tablet.evening.idOf("Ben"), "Anna", "phone");
  tablet.kept = "new";
  expect(tablet.opens().shows).toBeNull();
});

test.each([
  ["a shared device", ["Ben", "Cleo"]],
  ["a device of its own", []],
])("a seat that returns to %s is face down", (_, others) => {
  const tablet = new Tablet(others).taps("Anna");
  const anna = tablet.evening.idOf("Anna");
  expect(tablet.shows).toBe("Anna");
  tablet.moveSeat(anna, "Anna", "phone");
  tablet.hears().moveSeat(anna, "phone", "Anna");
  expect([tablet.hears().shows, tablet.taps("Anna").shows]).toEqual([null, "Anna"]);
});

test("a phone whose owner left the table needs no tap when they join again", () => {
  const tablet = new Tablet();
  tablet.evening.does("Anna", { type: "leave" });
  tablet.kept = ownerAfter(tablet.kept, tablet.evening.sees("Anna"));
  tablet.evening.join("Anna");
  expect(tablet.opens().shows).toBe("Anna");
});

/** Anna is the Lesser Dalmuti, who must choose a tax once all are ready. Only she and `late` have yet to answer. */
function annaIsToReady(late) {
  const tablet = new Tablet(["Ben", "Cleo"]);
  const { evening } = tablet;
  for (const name of ["Ben", "Cleo"]) evening.does("Anna", { type: "ready", as: evening.idOf(name) });
  if (!late) evening.does("Mum", { type: "ready" });
  return tablet.hears().taps("Anna");
}

test("someone who has to wait for another after Ready taps again, however short the wait", () => {
  const tablet = annaIsToReady("Mum").readies();
  tablet.evening.does("Mum", { type: "ready" });
  expect(tablet.hears().shows).toBeNull();
  expect(nextBy(tablet.curtain).you.id).toBe(tablet.evening.idOf("Anna"));
});

test.each([
  [50, "Anna"],
  [5000, null],
])("if their own Ready brings their tax after %i ms, the screen shows the cards of %s", (lag, shows) => {
  expect(annaIsToReady().readies(lag).shows).toBe(shows);
});

test.each([
  [50, "Anna"],
  [5000, null],
])("if it is refused after %i ms, the screen shows the cards of %s", (lag, shows) => {
  const tablet = annaIsToReady().tell({ type: "answered" });
  expect(tablet.shows).toBeNull();
  tablet.evening.now += lag;
  expect(tablet.tell({ type: "refused", person: tablet.evening.idOf("Anna") }).shows).toBe(shows);
});

const COMPANY = ["add", "leave", "remove", "move out", "move in"];
const PAGE = ["reload", "close", "hide", "wait", "automatic"];
const TURN = ["tap", "answer", "deliver", "others"];

/** Turn after turn, in which one of these kinds of thing may happen in the place of any part. */
function steps(kinds) {
  const part = (kind) =>
    fc.tuple(fc.oneof({ arbitrary: fc.constant(kind), weight: 3 }, fc.constantFrom(...kinds)), fc.nat(11));
  return fc.array(fc.tuple(...TURN.map(part)), { minLength: 10, maxLength: 20 }).map((turns) => turns.flat());
}

/** Does one thing to the tablet. `pick` chooses among whatever there is to choose from. */
function happen(tablet, kind, pick) {
  const { evening, curtain } = tablet;
  const one = (list) => list[pick % list.length];
  const here = one(tablet.views).you.id;
  const shown = curtain && shownBy(curtain);
  switch (kind) {
    case "add":
      return curtain && evening.tries("Anna", { type: "add-person", name: `Guest ${evening.commands}` });
    case "leave":
      return here && evening.tries("Anna", { type: "leave", as: here });
    case "remove":
      return here && evening.tries("Mum", { type: "remove", person: here });
    case "move out":
      return here && tablet.moveSeat(here, "Anna", `phone ${here}`);
    case "move in": {
      const away = one(evening.table.people.filter(({ key }) => key?.startsWith("phone")));
      return curtain && away && tablet.moveSeat(away.id, away.key, "Anna");
    }
    case "reload":
      return tablet.opens();
    case "close":
      tablet.curtain = null;
      return;
    case "hide":
      return curtain && tablet.tell({ type: "dropped" });
    case "wait":
      return evening.wait(one([0.3, 1, 3, 14]));
    case "others": {
      const asked = evening.table.people.find(
        ({ id, key, status }) =>
          key !== "Anna" && status === "playing" && evening.sees().waitingFor.includes(id),
      );
      return asked ? evening.answers(asked.key) : evening.tick();
    }
    case "tap":
      if (!curtain || shown) return;
      tablet.tapper = (pick > 2 && nextBy(curtain)?.you.id) || here;
      return tablet.tell({ type: "tapped", person: tablet.tapper });
    case "answer": {
      if (!shown?.waitingFor.includes(shown.you.id) || shown.stage === "over") return;
      const answer = shown.stage === "ready" ? { type: "ready" } : answerWith(easy(playerView(shown)));
      tablet.sent = { ...answer, prompt: shown.prompt, as: shown.you.id };
      tablet.answer = { person: shown.you.id, at: evening.now };
      return tablet.tell({ type: "answered" });
    }
    case "deliver": {
      const { sent } = tablet;
      tablet.sent = null;
      if (pick === 1) evening.now += 3000;
      if (!sent || (pick > 0 && evening.tries("Anna", sent) === "ok")) return;
      return curtain && tablet.tell({ type: "refused", person: sent.as });
    }
  }
}

test("whoever comes, goes or moves, no cards show without their owner's tap, and whoever is asked can tap", () => {
  const met = { tapped: 0, resumed: 0, leftAlone: 0 };
  fc.assert(
    fc.property(fc.subarray(["Ben", "Cleo"]), steps([...COMPANY, ...PAGE]), (others, story) => {
      const tablet = new Tablet(others, { taxes: others.length === 1 ? "none" : "simultaneous" });
      const company = () =>
        tablet.views
          .map(({ you }) => you.id)
          .sort()
          .join();
      // Who may be seen, by what really happened and not by what the page has heard.
      let allowed = others.length === 0 ? tablet.views[0].you.id : null;
      for (const [kind, pick] of story) {
        const before = { company: company(), shown: tablet.curtain && shownBy(tablet.curtain)?.you.id };
        tablet.tapper = null;
        happen(tablet, kind, pick);
        const shared = tablet.views.length > 1;
        if (tablet.curtain) tablet.hears((views) => (kind === "automatic" ? views[pick % 3] : undefined));
        if (company() !== before.company || (shared && ["reload", "close", "hide"].includes(kind)))
          allowed = null;
        allowed = tablet.tapper ?? allowed;
        if (!tablet.curtain) continue;

        const shown = shownBy(tablet.curtain)?.you;
        if (shown?.id) expect(shown.id).toBe(allowed);
        else if (shown) expect([shown.cards, shown.tax]).toEqual([[], null]);
        else if (!shared) met.leftAlone++;
        if (tablet.tapper && tablet.curtain.asked.length < 2 && !shared) expect(shown.id).toBe(tablet.tapper);
        if (shown?.id && shared && shown.id !== before.shown) {
          met[tablet.tapper ? "tapped" : "resumed"]++;
          // Without a tap on the curtain, only the table's prompt reply to their own answer brings cards up.
          if (!tablet.tapper) {
            expect([kind, tablet.answer.person]).toEqual(["deliver", shown.id]);
            expect(tablet.evening.now - tablet.answer.at).toBeLessThanOrEqual(2000);
          }
        }
        if (tablet.curtain.asked.length > 0 && !shown && !tablet.sent)
          expect(nextBy(tablet.curtain)).toBeDefined();
      }
    }),
    { seed: 19, numRuns: 120, endOnFailure: true },
  );
  expect(Math.min(...Object.values(met)), JSON.stringify(met)).toBeGreaterThan(5);
});

test("someone alone on their own phone never has to tap for their cards", () => {
  fc.assert(
    fc.property(steps(PAGE), (story) => {
      const phone = new Tablet();
      for (const [kind, pick] of story) {
        happen(phone, kind, pick);
        if (phone.curtain) expect(phone.hears().shows).toBe("Anna");
      }
    }),
    { seed: 19, numRuns: 20 },
  );
});
