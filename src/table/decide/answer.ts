import { checkMove } from "../../rules/legality.ts";
import { type Move, offerOf } from "../../rules/moves.ts";
import { mayCallAhead, nextDeal } from "../state/next-deal.ts";
import { awaited, canCallRevolution, promptOf, type Stage, stageOf } from "../state/prompt.ts";
import type { Person, PersonId, Table, TableHand } from "../state/table.ts";
import type { Answer } from "../wire/commands.ts";
import { refusal } from "../wire/refusals.ts";
import type { Decision } from "./decision.ts";

const STAGES: Record<Answer["type"], Stage[]> = {
  ready: ["ready", "over"],
  tax: ["tax"],
  exchange: ["tax"],
  play: ["play"],
  pass: ["play"],
  chore: ["deal", "collect", "over"],
};

export function decideAnswer(table: Table, person: Person, answer: Answer): Decision {
  if (answer.prompt !== promptOf(table)) return refusal("stale-prompt");
  if (table.paused) return refusal("paused");
  // Checked before the rules are asked, since their refusal would tell of a revolution in the offing.
  if (!STAGES[answer.type].includes(stageOf(table))) return refusal("not-now");
  if (!awaited(table).includes(person.id)) return refusal("not-asked");
  if (stageOf(table) === "over") return answerInBreak(table, person.id, answer);

  const decision = eventsOf(table.hand!, person, answer);
  // Making a move takes the seat back from a bot.
  return Array.isArray(decision) && person.covered
    ? [{ type: "uncovered", person: person.id }, ...decision]
    : decision;
}

/** Ready also does for the chore of dealing, since it is all that a program need say in a break. */
function answerInBreak(table: Table, person: PersonId, answer: Answer): Decision {
  const next = nextDeal(table);
  if (next?.faceDown) return [{ type: "handed-out" }];
  if (answer.type !== "ready") return refusal("not-now");
  if (!answer.revolution) return [{ type: "wants-deal", person }];
  return next && mayCallAhead(next, person)
    ? [{ type: "wants-deal", person, revolution: true }]
    : refusal("no-revolution");
}

function eventsOf(hand: TableHand, person: Person, answer: Answer): Decision {
  const player = hand.seats.indexOf(person.id);
  if (answer.type === "chore") return [{ type: "chore-done" }];
  if (answer.type === "ready") {
    const revolution = answer.revolution === true;
    return revolution && !canCallRevolution(hand, player)
      ? refusal("no-revolution")
      : [{ type: "readied", player, revolution }];
  }
  const move: Move =
    answer.type === "exchange"
      ? offerOf(player, answer.partner)
      : answer.type === "pass"
        ? { player, type: "pass" }
        : { player, type: answer.type, cards: answer.cards };
  return checkMove(hand.state, move) ?? [{ type: "moved", move }];
}
