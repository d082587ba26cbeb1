import "../guided/practice.css";
import "./puzzles.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { openTablePuzzle } from "../../../practice/puzzles/opening.ts";
import { type TablePuzzle as Puzzle, viewIn } from "../../../practice/puzzles/table-puzzle.ts";
import type { Hand } from "../../../rules/hand.ts";
import { isSameMove, type Move } from "../../../rules/moves.ts";
import { Counter } from "../../coach/Counter.tsx";
import { useLinkTo } from "../../connection/address.ts";
import coach from "../../platform/languages/texts/coach.ts";
import t from "../../platform/languages/texts/practice.ts";
import { href } from "../../platform/router.ts";
import type { Guide } from "../../play/turn/guide.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { copyText } from "../../ui/fields/LinkField.tsx";
import { useAttempt } from "../guided/attempt.ts";
import { BadLink } from "../guided/BadLink.tsx";
import { useCompany } from "../guided/names.ts";
import { PracticeGame } from "../guided/PracticeGame.tsx";
import { Explanation } from "./Explanation.tsx";
import { backFrom, countTry, openNext, type PuzzleProps } from "./series.ts";

export function TablePuzzle({ id, series }: PuzzleProps): JSX.Element {
  const puzzle = useMemo(() => openTablePuzzle(id), []);
  return puzzle ? <Solving id={id} series={series} puzzle={puzzle} /> : <BadLink fault="malformed" />;
}

function Solving({ id, series, puzzle }: PuzzleProps & { puzzle: Puzzle }): JSX.Element {
  const { deal, rules, lots, moves, seat, level, answer } = puzzle;
  const attempt = useAttempt(`puzzle ${id}`, {
    ...useCompany(seat, deal.length),
    deal,
    rules,
    lots,
    moves,
    levels: deal.map(() => level),
    underWay: true,
  });
  const view = useMemo(() => viewIn(puzzle), []);
  const link = useLinkTo(href("practice", "puzzle", id));
  /** The move being explained, or `shown` if they asked for the answer. */
  const [chosen, setChosen] = useState<Move | "shown" | null>(null);
  const played = attempt.read();
  const isRight = (move: Move | "shown"): boolean => move !== "shown" && isSameMove(move, answer);
  const next = { label: t("puzzle.next"), run: () => openNext(series, id) };

  function choose(move: Move | "shown"): void {
    countTry({ id, missed: !isRight(move), solved: isRight(move) });
    setChosen(move);
  }

  function playOn(): void {
    attempt.write({ ...played, moves: [...played.moves, chosen === "shown" ? answer : chosen!] });
    setChosen(null);
  }

  const asking: Guide = {
    title: t("puzzle.ask"),
    // One low row, so that a small phone still has room for the seats and their counts.
    advice: (
      <div class="puzzle-unseen">
        <span class="soft" aria-hidden="true">
          {coach("unseen")}
        </span>
        <Counter view={view} />
        <IconButton icon="help" label={t("puzzle.help")} onClick={() => choose("shown")} />
      </div>
    ),
    allows: () => true,
    judge: choose,
  };

  function playing({ phase, finished }: Hand): Guide {
    const place = finished.indexOf(seat) + 1;
    return {
      title: t("puzzle.one"),
      advice: (
        <div class="advice practice-advice">
          <p role="status">{place > 0 ? t("place", { place, players: deal.length }) : t("puzzle.playing")}</p>
          {phase !== "over" && <Button onClick={next.run}>{next.label}</Button>}
        </div>
      ),
      next: phase === "over" ? next : undefined,
    };
  }

  const isPlayingOn = played.moves.slice(moves.length).some(({ player }) => player === seat);
  return (
    <>
      <PracticeGame kept={attempt} back={backFrom(series)} guide={isPlayingOn ? playing : () => asking} />
      {chosen && (
        <Dialog
          title={t(
            chosen === "shown" ? "puzzle.answer" : isRight(chosen) ? "puzzle.solved" : "puzzle.missed",
          )}
          onClose={() => setChosen(null)}
          actions={
            <>
              <Button onClick={playOn}>{t("puzzle.playOn")}</Button>
              <Button variant="primary" onClick={next.run}>
                {next.label}
              </Button>
            </>
          }
        >
          <Explanation
            view={view}
            answer={answer}
            wrong={chosen === "shown" || isRight(chosen) ? null : chosen}
          />
          <Button variant="quiet" icon="copy" onClick={() => copyText(link)}>
            {t("puzzle.link")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
