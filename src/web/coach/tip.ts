import { isPlain } from "../../bots/coach/counting.ts";
import { easy } from "../../bots/easy.ts";
import { JESTER } from "../../rules/cards.ts";
import type { Card } from "../../rules/numbers.ts";
import { isGreaterRevolution } from "../../rules/revolution.ts";
import { taxPairs } from "../../rules/roles.ts";
import type { View } from "../../rules/view.ts";
import { playerView } from "../../table/wire/player-view.ts";
import type { TableView } from "../../table/wire/view.ts";

/** What a newcomer most needs to know right now. */
export type Tip =
  | { code: "deal" | "collect" | "ready" | "taxes" | "pay" | "exchange" | "onTop"; cards?: readonly Card[] }
  | { code: "revolution" | "greaterRevolution" | "revolutionAsDalmuti" }
  | { code: "give"; count: number }
  | { code: "lead" | "goOut"; cards: readonly Card[] }
  | {
      code: "follow" | "followWild" | "pass" | "followTies" | "passTies";
      toBeat: readonly Card[];
      cards?: readonly Card[];
    };

/** Null where the usual line says it best: whose turn it is, or what the tax will take. */
export function tipFor(table: TableView): Tip | null {
  const view = playerView(table);
  if (view === null) return null;
  const { me, order, rules } = view;
  const { stage } = table;
  if (stage === "tax") return taxTip(view);
  if (view.phase === "revolution") return revolutionTip(view);
  if (!table.waitingFor.includes(table.you.id!)) return view.toBeat?.player === me ? { code: "onTop" } : null;
  const pays = rules.taxes !== "none" && taxPairs(order.length, rules).some(({ peon }) => peon === me);
  if (stage === "ready" && pays) return null;
  return stage === "deal" || stage === "collect" || stage === "ready" ? { code: stage } : turnTip(view);
}

function revolutionTip({ me, order, rules }: View): Tip {
  if (isGreaterRevolution(me, order.length)) return { code: "greaterRevolution" };
  const collects = taxPairs(order.length, rules).some(({ dalmuti }) => dalmuti === me);
  return { code: collects ? "revolutionAsDalmuti" : "revolution" };
}

function taxTip({ me, order, rules, hand, tax, legalMoves }: View): Tip {
  if (legalMoves[0]?.type === "exchange") return { code: "exchange" };
  const pair = taxPairs(order.length, rules).find(({ dalmuti, peon }) => me === dalmuti || me === peon);
  if (pair?.peon === me) return { code: "pay", cards: tax?.gave ?? hand.slice(0, pair.size) };
  return pair && legalMoves.length > 0 ? { code: "give", count: pair.size } : { code: "taxes" };
}

function turnTip(view: View): Tip {
  const toBeat = view.toBeat?.cards;
  if (view.legalMoves.some((move) => "cards" in move && move.cards.length === view.hand.length)) {
    return { code: "goOut", cards: view.hand };
  }
  // The worst whole set, so that the example teaches no split. Failing that, the easy bot's choice is the plainest.
  const example = view.legalMoves.findLast((move) => isPlain(view.hand, move)) ?? easy(view);
  const ties = view.rules.ties === "allowed";
  if (example.type !== "play") return { code: ties ? "passTies" : "pass", toBeat: toBeat! };
  const { cards } = example;
  if (toBeat === undefined) return { code: "lead", cards };
  if (ties) return { code: "followTies", toBeat, cards };
  return { code: cards.includes(JESTER) ? "followWild" : "follow", toBeat, cards };
}
