import type { PersonId } from "../../../table/state/table.ts";
import type { DealtView, TableView } from "../../../table/wire/view.ts";
import { isNeeded } from "./prompt.ts";
import { nextToLook } from "./sharing.ts";

/** If the table takes longer than this over an answer, the device may have been put down. */
const STILL_HELD_MS = 2000;

/**
 * The one person whose own device this is, and who needs no tap. A device is `new` until someone sits down at it, and
 * `shared` from when its people change until someone who is alone on it taps. This outlasts the page.
 */
export type Owner = PersonId | "new" | "shared";

/** Someone has tapped for their cards. It lasts no longer than the page, the hand and the device's company. */
interface Hold {
  person: PersonId;
  /** They asked to look out of turn. */
  looking: boolean;
  /** Their cards are hidden while the table takes this answer. */
  answer?: { prompt: string; at: number };
}

export interface Curtain {
  owner: Owner;
  hold: Hold | null;
  /** The table as each person on the device sees it. */
  views: DealtView[];
  /** Those of them who need their cards now. */
  asked: DealtView[];
}

export type CurtainEvent =
  /** An answer is about to be made for `automatic`, who need not look. */
  | { type: "seen"; views: DealtView[]; automatic: DealtView | undefined; at: number }
  | { type: "tapped"; person: PersonId }
  | { type: "answered"; at: number }
  | { type: "refused"; person: PersonId; at: number }
  /** By its button, or because the page was hidden or left. */
  | { type: "dropped" };

export function curtainAtLoad(owner: Owner): Curtain {
  return { owner, hold: null, views: [], asked: [] };
}

export function curtainAfter(curtain: Curtain, event: CurtainEvent): Curtain {
  const { hold, views, asked } = curtain;
  switch (event.type) {
    case "seen": {
      if (event.views === views && sameItems(askedOf(event), asked)) return curtain;
      const now = { ...curtain, views: event.views, asked: askedOf(event) };
      const kept = hold && isSameSitting(views, now.views) ? holdAfter(hold, now, event.at) : null;
      return { ...now, owner: ownerAfter(curtain.owner, event.views[0]!), hold: kept };
    }
    case "tapped": {
      const { person } = event;
      if (!views.some(({ you }) => you.id === person)) return curtain;
      if (views.length === 1) return { ...curtain, owner: person };
      return { ...curtain, hold: { person, looking: !asked.some(({ you }) => you.id === person) } };
    }
    case "answered": {
      const answer = { prompt: views[0]!.prompt, at: event.at };
      return hold ? { ...curtain, hold: { person: hold.person, looking: false, answer } } : curtain;
    }
    case "refused":
      return hold?.answer && hold.person === event.person
        ? { ...curtain, hold: resumed(hold, event.at) }
        : curtain;
    case "dropped":
      return hold ? { ...curtain, hold: null } : curtain;
  }
}

/** The view of the person whose cards are on screen. Without one, the curtain is down. A watcher has nothing to hide. */
export function shownBy({ owner, hold, views }: Curtain): DealtView | undefined {
  const person = hold && !hold.answer ? hold.person : owner;
  return views.find(({ you }) => you.id === person || you.id === null);
}

/** The view of the person who is to look next. There is nobody while an answer is on its way. */
export function nextBy({ hold, asked }: Curtain): DealtView | undefined {
  return hold?.answer ? undefined : nextToLook(asked, hold?.person ?? null);
}

export function ownerAfter(owner: Owner, { you, room }: TableView): Owner {
  if (owner === "shared" || you.others.length > 0) return "shared";
  if (owner === "new") {
    // The table remembers a seat that was moved from this device, even if the device doesn't.
    return you.id !== null && you.lost?.why === "seat-moved" ? "shared" : (you.id ?? "new");
  }
  // Someone who leaves the table comes back to their device by a tap of their own.
  const hasLeft = !room.people.some(({ id, status }) => id === owner && status !== "left");
  return owner === you.id || (you.id === null && hasLeft) ? owner : "shared";
}

function askedOf({ views, automatic }: Extract<CurtainEvent, { type: "seen" }>): DealtView[] {
  const needsCards = ["ready", "tax", "play"].includes(views[0]!.stage);
  return views.filter((view) => needsCards && isNeeded(view) && view !== automatic);
}

function sameItems<Item>(some: Item[], others: Item[]): boolean {
  return some.length === others.length && some.every((item) => others.includes(item));
}

function isSameSitting(before: DealtView[], after: DealtView[]): boolean {
  const people = (views: DealtView[]): (PersonId | null)[] => views.map(({ you }) => you.id);
  const { hand, stage } = after[0]!;
  return (
    sameItems(people(before), people(after)) && hand.number === before[0]!.hand.number && stage !== "over"
  );
}

/** Cards stay up while their owner is asked, and come back only if their own answer has them asked again at once. */
function holdAfter(hold: Hold, { views, asked }: Curtain, at: number): Hold | null {
  if (!asked.some(({ you }) => you.id === hold.person))
    return hold.looking && asked.length === 0 ? hold : null;
  return hold.answer && hold.answer.prompt !== views[0]!.prompt ? resumed(hold, at) : hold;
}

function resumed({ person, answer }: Hold, at: number): Hold | null {
  return at - answer!.at <= STILL_HELD_MS ? { person, looking: false } : null;
}
