import { rankAtDeal } from "../../rules/revolution.ts";
import { roleAt, taxPairs } from "../../rules/roles.ts";
import type { TableView } from "../../table/wire/view.ts";
import { nameOf } from "../connection/company.ts";
import gameText from "../platform/languages/en/game.json";
import roomText from "../platform/languages/en/room.json";
import { textOf } from "../platform/languages/text.ts";
import { listOf, roleName, wordCards } from "../platform/languages/words.ts";

const t = textOf(gameText);

export function playerNames({ room, hand }: TableView): string[] {
  return hand!.seats.map((id) => nameOf(room, id));
}

export function isAsked({ you, waitingFor, room }: TableView): boolean {
  return you.id !== null && waitingFor.includes(you.id) && !room.paused;
}

/** This player's own exchange, once cards have moved. */
export function taxText({ you: { tax } }: TableView): string | null {
  if (tax === null) return null;
  const cards = { gave: wordCards(tax.gave), received: wordCards(tax.received) };
  return t(
    tax.gave.length === 0 ? "tax.received" : tax.received.length === 0 ? "tax.gave" : "tax.both",
    cards,
  );
}

/** What the table wants of this browser, or whom it is waiting for. */
export function promptText(view: TableView): string {
  const { stage, hand, you, room, waitingFor } = view;
  if (room.paused) return textOf(roomText)("notice.paused");
  if (!isAsked(view)) {
    if (waitingFor.length === 0) return t(room.lineup.length < 2 ? "prompt.alone" : "prompt.betweenHands");
    const names = waitingFor.map((id) => nameOf(room, id));
    if (names.length > 3) return t("prompt.waitingMany", { number: names.length });
    if (stage !== "play") return t("prompt.waiting", { names: listOf(names) });
    return t(hand!.toBeat ? "prompt.theirTurn" : "prompt.theirLead", { name: names[0] });
  }
  if (stage === "play") {
    return hand!.toBeat ? t("prompt.follow", { cards: wordCards(hand!.toBeat.cards) }) : t("prompt.lead");
  }
  if (stage === "tax") {
    const { peon, size } = taxPairs(hand!.seats.length)[you.player!]!;
    return t("prompt.tax", { count: size, name: playerNames(view)[peon] });
  }
  if (stage === "ready") {
    if (you.canCallRevolution) return t("prompt.revolution");
    return t("prompt.ready", { role: roleName(roleAt(rankAtDeal(you.player!), hand!.seats.length)) });
  }
  return t(stage === "deal" || stage === "collect" ? `prompt.${stage}` : "prompt.over");
}
