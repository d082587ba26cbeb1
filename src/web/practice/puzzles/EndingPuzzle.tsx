import "../guided/practice.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { perfectMove, winsByForce } from "../../../bots/endings/perfect.ts";
import { type Puzzle, puzzleOf } from "../../../bots/puzzles/puzzle.ts";
import { endOf } from "../../../records/steps.ts";
import type { Move } from "../../../rules/moves.ts";
import type { SetUp } from "../../../table/wire/set-up.ts";
import { OpenHands } from "../../board/OpenHands.tsx";
import { openPosition } from "../../board/position.ts";
import { Line } from "../../coach/Line.tsx";
import { useLinkTo } from "../../connection/address.ts";
import house from "../../platform/languages/texts/house.ts";
import t from "../../platform/languages/texts/practice.ts";
import { isolated } from "../../platform/languages/words.ts";
import { href } from "../../platform/router.ts";
import type { Guide } from "../../play/turn/guide.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { copyText } from "../../ui/fields/LinkField.tsx";
import { useAttempt } from "../guided/attempt.ts";
import { BadLink } from "../guided/BadLink.tsx";
import { GuidedGame } from "../guided/GuidedGame.tsx";
import { useCompany } from "../guided/names.ts";
import { backFrom, countTry, openNext, type PuzzleProps } from "./series.ts";

export function EndingPuzzle({ id, series }: PuzzleProps): JSX.Element {
  const puzzle = useMemo(() => puzzleOf(id), []);
  return "fault" in puzzle ? <BadLink fault={puzzle.fault} /> : <Solving puzzle={puzzle} series={series} />;
}

/** A hand of two. Where there is a set to beat, the opponent is dealt that too, and has just led it. */
function useSetUp({ mine, theirs, toBeat, ties }: Puzzle): SetUp {
  return {
    ...useCompany(toBeat ? 1 : 0, 2),
    rules: { taxes: "none", ...(ties && { ties }) },
    deal: toBeat ? [[...theirs, ...toBeat], mine] : [mine, theirs],
    moves: toBeat ? [{ player: 0, type: "play", cards: toBeat }] : [],
    levels: ["expert", "expert"],
    underWay: true,
  };
}

function Solving({ puzzle, series }: Pick<PuzzleProps, "series"> & { puzzle: Puzzle }): JSX.Element {
  const attempt = useAttempt(`puzzle ${puzzle.id}`, useSetUp(puzzle));
  const [answerOpen, setAnswerOpen] = useState(false);
  const link = useLinkTo(href("practice", "puzzle", puzzle.id));
  const played = attempt.read();
  const { own, players } = played;
  const { hand } = endOf(played);
  const chosen = played.moves.filter((move) => move.player === own && move.type !== "decline");
  const wrong = useMemo(
    () => chosen.length > 0 && !isWinning(played, chosen.at(-1)!),
    [attempt.id, chosen.length],
  );
  const over = hand.phase === "over";
  const solved = hand.finished[0] === own;
  const missed = wrong || answerOpen;
  useEffect(() => {
    if (missed || solved) countTry({ id: puzzle.id, missed, solved });
  }, [missed, solved]);

  const goOn = (): void => openNext(series, puzzle.id);

  function retry(): void {
    setAnswerOpen(false);
    attempt.restart();
  }

  const name = isolated(players[1 - own]!);
  const position = openPosition(
    hand,
    [],
    players.map((name, id) => ({ id, name })),
  );
  const theme = t(`puzzle.theme.${puzzle.theme}`);
  const playing = wrong ? "wrong" : chosen.length > 0 ? "right" : "find";
  const guide: Guide = {
    title: t("puzzle.heading", { grade: puzzle.grade }),
    plain: true,
    advice: (
      <div class="advice practice-advice">
        <p role="status">
          {solved ? (
            <>
              <b>{t("puzzle.solved")}</b> {theme}
            </>
          ) : (
            t(`puzzle.${over ? "lost" : playing}`, { name, count: puzzle.solutions.length })
          )}
          {puzzle.ties && !over && ` ${house("ties.hint.allowed")}`}
        </p>
        {wrong && !over && <Button onClick={retry}>{t("puzzle.again")}</Button>}
        {solved || chosen.length === 0 ? (
          <IconButton icon="copy" label={t("puzzle.link")} onClick={() => copyText(link)} />
        ) : null}
        {!solved && <IconButton icon="help" label={t("puzzle.help")} onClick={() => setAnswerOpen(true)} />}
      </div>
    ),
    next: !over
      ? undefined
      : solved
        ? { label: t("puzzle.next"), run: goOn }
        : { label: t("puzzle.again"), run: retry },
  };
  return (
    <>
      <GuidedGame
        kept={attempt}
        think={() => perfectMove(endOf(attempt.read()).hand)}
        guide={() => guide}
        back={backFrom(series)}
        across={
          <div class="puzzle-theirs">
            <OpenHands position={{ ...position, open: position.open!.with(own, undefined) }} />
          </div>
        }
      />
      <Dialog
        open={answerOpen}
        title={t("puzzle.answer")}
        onClose={() => setAnswerOpen(false)}
        actions={
          <>
            <Button onClick={goOn}>{t("puzzle.next")}</Button>
            <Button variant="primary" onClick={retry}>
              {t("puzzle.again")}
            </Button>
          </>
        }
      >
        <p>{theme}</p>
        <Line moves={puzzle.line} />
      </Dialog>
    </>
  );
}

/** Whether a move of the record won by force. Against best defence, once one has not, no later one does. */
function isWinning(record: SetUp, move: Move): boolean {
  return winsByForce(
    endOf({ ...record, moves: record.moves.slice(0, record.moves.lastIndexOf(move)) }).hand,
    move,
  );
}
