import { tradersIn } from "../../../rules/log.ts";
import type { Card } from "../../../rules/numbers.ts";
import { rankAtDeal } from "../../../rules/revolution.ts";
import { roleAt, taxPairs } from "../../../rules/roles.ts";
import type { DealtView } from "../../../table/wire/view.ts";
import type { Key } from "../../../text/text.ts";
import { roundsOf } from "../../board/rounds.ts";
import { humans, nameOf, ownPerson } from "../../connection/company.ts";
import type gameText from "../../platform/languages/en/game.json";
import t from "../../platform/languages/texts/game.ts";
import { listOf, roleName, wordCards } from "../../platform/languages/words.ts";
import { viewAhead } from "./ahead.ts";
import { isShared } from "./sharing.ts";
import { picksPartner, taxDue, taxPartner } from "./tax.ts";

export function playerNames({ room, hand }: DealtView): string[] {
  return hand.seats.map((id) => nameOf(room, id));
}

/** A scored hand is counted within its game, and any other within the table's evening. */
export function handTitle({ room: { placeInGame, ending }, hand, stage }: DealtView): string {
  if (ending === "called" && stage !== "over") return t("lastHand");
  return t("hand", { number: placeInGame?.hand ?? hand.number });
}

export function isAsked({ you, waitingFor, room }: DealtView): boolean {
  return you.id !== null && waitingFor.includes(you.id) && !room.paused;
}

/** They are asked, and no bot is playing for them. */
export function isNeeded(table: DealtView): boolean {
  return isAsked(table) && !ownPerson(table)!.covered;
}

/** Under binding passes, they have passed in this round. */
export function isBound({ hand, you, stage }: DealtView): boolean {
  if (hand.rules.passing !== "binding" || stage !== "play") return false;
  return roundsOf(hand.log)
    .at(-1)!
    .moves.some(({ type, player }) => type === "pass" && player === you.player);
}

export function isSittingOut(table: DealtView): boolean {
  return ownPerson(table)?.status === "sitting-out";
}

/** One person, and otherwise bots. */
export function isAlone({ room, you }: DealtView): boolean {
  return you.id !== null && humans(room).length === 1;
}

/** Words for the person whose view this is: "you" on a device of their own, and their name on a shared one. */
export function addressed(table: DealtView, key: Key<typeof gameText.you>, values?: object): string {
  return t(`${isShared(table) ? "named" : "you"}.${key}`, {
    who: nameOf(table.room, table.you.id),
    ...values,
  });
}

/** What the tax is about to take. */
export function dueText(table: DealtView): string | null {
  const due = taxDue(table);
  return due.length > 0 ? t("prompt.due", { cards: wordCards(due) }) : null;
}

/** This player's own exchange, once cards have moved. */
export function taxText(table: DealtView): string | null {
  const { tax, player } = table.you;
  if (tax === null) return null;
  const cards = { gave: wordCards(tax.gave), received: wordCards(tax.received) };
  if (tradersIn(table.hand.log)?.includes(player!))
    return addressed(table, "traded", {
      ...cards,
      name: playerNames(table)[taxPartner(table.hand, player)!],
    });
  const key = tax.gave.length === 0 ? "received" : tax.received.length === 0 ? "gave" : "exchanged";
  return addressed(table, key, cards);
}

/** Why someone who was not in the last hand has the rank that they do. */
export function welcomeText({ room, you }: DealtView): string | null {
  if (you.player === null || room.lastHand?.players.some(({ id }) => id === you.id) !== false) return null;
  const notice = room.notices.find((notice) => notice.type === "returned" && notice.person === you.id);
  return t(notice?.type !== "returned" ? "welcome.new" : notice.low ? "welcome.low" : "welcome.back");
}

function waitingText({ stage, hand, room, waitingFor }: DealtView): string {
  if (waitingFor.length === 0) return t(room.lineup.length < 2 ? "prompt.alone" : "prompt.betweenHands");
  const names = waitingFor.map((id) => nameOf(room, id));
  if (names.length > 3) return t("prompt.waitingMany", { number: names.length });
  if (stage !== "play") return t("prompt.waiting", { names: listOf(names) });
  return t(hand.toBeat ? "prompt.theirTurn" : "prompt.theirLead", { name: names[0] });
}

function followText(table: DealtView, toBeat: readonly Card[]): string {
  const { ties, passing } = table.hand.rules;
  const key = ties === "allowed" ? "match" : "follow";
  return addressed(table, passing === "binding" ? `${key}Binding` : key, { cards: wordCards(toBeat) });
}

/** What the table wants of this person, or whom it is waiting for. */
export function promptText(table: DealtView): string {
  const { stage, hand, you, room } = table;
  if (room.paused) return t("prompt.paused");
  if (!isAsked(table)) return waitingText(table);
  switch (stage) {
    case "play":
      if (hand.toBeat) return followText(table, hand.toBeat.cards);
      return addressed(table, hand.cardCounts[you.player!] === 1 ? "last" : "lead");
    case "tax": {
      if (picksPartner(table)) return addressed(table, "exchange");
      const { peon, size } = taxPairs(hand.seats.length, hand.rules)[you.player!]!;
      return addressed(table, "tax", { count: size, name: playerNames(table)[peon] });
    }
    case "ready": {
      const role = roleName(roleAt(rankAtDeal(you.player!), hand.seats.length));
      if (you.canCallRevolution) return t("prompt.revolution");
      const due = taxDue(table);
      if (due.length > 0) return addressed(table, "readyToPay", { role, cards: wordCards(due) });
      return isAlone(table) ? t("prompt.rank", { role }) : addressed(table, "ready", { role });
    }
    case "deal":
    case "collect":
      return addressed(table, stage);
    case "over":
      return room.nextDeal ? promptText(viewAhead(table)) : t("prompt.gameOver");
  }
}
