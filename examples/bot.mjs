// A Dalmuti bot that sheds whole sets, worst first, and saves its Jesters.
// Try it as a module: dalmuti tournament bot.mjs easy medium
// Or as a command:    dalmuti tournament "node bot.mjs" easy medium
import { realpathSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const JESTER = 13;

function worth({ type, cards = [] }, { hand, order, me }) {
  const held = (card) => hand.filter((other) => other === card).length;
  if (type === "revolution") return order.indexOf(me) < 2 ? -1 : 1;
  // Give high numbers of which we hold few.
  if (type === "tax")
    return cards.reduce((sum, card) => sum + (card === JESTER ? 0 : card - 3 * held(card)), 0);
  // Pass, or keep quiet.
  if (cards.length === 0) return 0;
  if (cards.length === hand.length) return 100;
  const isWholeSet = cards.length === held(cards[0]) && !cards.includes(JESTER);
  return isWholeSet ? cards[0] : cards[0] - 20;
}

export default function choose(view) {
  return view.legalMoves.reduce((best, move) => (worth(move, view) > worth(best, view) ? move : best));
}

// A module needs no more. As a command it reads views and writes moves, and anything else goes to console.error.
if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  for await (const line of createInterface(process.stdin))
    console.log(JSON.stringify(choose(JSON.parse(line))));
}
