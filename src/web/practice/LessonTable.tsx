import type { JSX } from "preact";
import { isSameCards } from "../../rules/cards.ts";
import { isPublicMove } from "../../rules/log.ts";
import { isSameMove, type Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import type { DealtView } from "../../table/wire/view.ts";
import t from "../platform/languages/texts/tutorial.ts";
import { promptsOn } from "../platform/preferences.ts";
import { href, navigate } from "../platform/router.ts";
import type { Guide } from "../play/turn/guide.ts";
import { isAsked } from "../play/turn/prompt.ts";
import { persisted } from "../storage/first-schema.ts";
import { useAttempt } from "./guided/attempt.ts";
import { GuidedGame } from "./guided/GuidedGame.tsx";
import { useCompany } from "./guided/names.ts";
import { LESSONS, type Lesson } from "./lessons.ts";

export function LessonTable({ index }: { index: number }): JSX.Element {
  const lesson = LESSONS[index]!;
  const { deal, taxes, player: own } = lesson;
  const company = useCompany(own, deal.length);
  const attempt = useAttempt(`lesson ${deal}`, {
    ...company,
    deal,
    rules: { taxes },
    moves: [],
    levels: deal.map(() => "easy"),
    settings: { pace: "slow" },
  });

  function goOn(): void {
    if (index === LESSONS.length - 1) {
      promptsOn.value = true;
      persisted("level").value = "gentle";
    }
    navigate(href("learn", String(index + 2)));
  }

  function guide(table: DealtView): Guide {
    const taken = stepsTaken(table);
    const step = lesson.steps[taken];
    const watching = step !== undefined && taken > 0 && !isAsked(table);
    const text =
      table.stage === "ready" ? lesson.opening : watching ? "watch" : (step?.text ?? lesson.closing);
    const [, second, third] = company.players;
    return {
      title: `${index + 1}/${LESSONS.length} ${t(lesson.title)}`,
      advice: (
        <div class="advice advice-lesson">
          <p role="status">{t(text, { second, third })}</p>
        </div>
      ),
      allows: (move) => step !== undefined && isSameMove(move, step.move),
      refusal: t("notYet"),
      next: step ? undefined : { label: t("next"), run: goOn },
    };
  }

  return (
    <GuidedGame
      kept={attempt}
      think={({ view }) => scripted(lesson, view)}
      guide={guide}
      back={href("home")}
    />
  );
}

function scripted({ script, player }: Lesson, { history, legalMoves }: View): Move {
  const next = script[history.filter((move) => move.player !== player).length] ?? [];
  return legalMoves.find((move) => "cards" in move && isSameCards(move.cards, next)) ?? legalMoves.at(-1)!;
}

function stepsTaken({ hand, you }: DealtView): number {
  const moves = hand.log.filter((line) => isPublicMove(line) && line.player === you.player);
  return moves.length + Number(you.tax !== null);
}
