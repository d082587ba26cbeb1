import "./guided/practice.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { decisionsOf, isMistake } from "../../bots/coach/review.ts";
import { endOf } from "../../records/steps.ts";
import type { Move } from "../../rules/moves.ts";
import { Judgement, useVerdicts } from "../coach/Judgement.tsx";
import { Mistake } from "../coach/Mistake.tsx";
import { moveText } from "../coach/words.ts";
import coach from "../platform/languages/texts/coach.ts";
import t from "../platform/languages/texts/practice.ts";
import shell from "../platform/languages/texts/shell.ts";
import type { Kept } from "../storage/schema.ts";
import { stored } from "../storage/storage.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useAttempt } from "./guided/attempt.ts";
import { BadLink } from "./guided/BadLink.tsx";
import { canBeSetUp } from "./guided/hand-store.ts";
import { PracticeGame } from "./guided/PracticeGame.tsx";

/** The choice picked in Look back, made again, judged, and played on from. */
export function SecondTry(): JSX.Element {
  const [chosen] = useState(stored("second-try").read);
  const isLegal = useMemo(
    () => chosen && canBeSetUp({ ...chosen, ...chosen.record, own: chosen.player }),
    [],
  );
  return chosen && isLegal ? <Trying {...chosen} /> : <BadLink fault="noTry" />;
}

function Trying({
  record,
  player,
  index,
  levels,
  faces,
  from,
}: NonNullable<Kept<"second-try">>): JSX.Element {
  const attempt = useAttempt(`second try ${player} ${index} ${record.deal}`, {
    ...record,
    moves: record.moves.slice(0, index),
    own: player,
    levels,
    faces,
    settings: { hints: true },
  });
  const { moves } = attempt.read();
  const [moreOpen, setMoreOpen] = useState(false);
  const played: Move | undefined = moves.slice(index).find((move) => move.player === player);
  const decisions = useMemo(() => {
    const before = decisionsOf(record, player).find((decision) => decision.index === index)!;
    return played ? [{ ...before, played }, before] : null;
  }, [JSON.stringify(played)]);
  const { report, failed } = useVerdicts(decisions);
  const [now, before] = (played && report) ?? [];
  const placeBefore = useMemo(() => endOf(record).hand.finished.indexOf(player) + 1, []);

  function retry(): void {
    setMoreOpen(false);
    attempt.restart();
  }

  function words(place: number): JSX.Element | string {
    if (place > 0)
      return `${t("again.result", { place })} ${placeBefore > 0 ? t("again.was", { place: placeBefore }) : ""}`;
    if (!played) return t("again.before", { move: moveText(record.moves[index]!) });
    if (failed) return shell("loadFailed");
    return now ? <Judgement verdict={now} /> : coach("review.working");
  }

  return (
    <>
      <PracticeGame
        kept={attempt}
        back={from}
        guide={({ phase, finished }) => ({
          title: t("again.title"),
          advice: (
            <div class="advice practice-advice">
              <p role="status">{words(finished.indexOf(player) + 1)}</p>
              {now && <Button onClick={() => setMoreOpen(true)}>{t("again.more")}</Button>}
            </div>
          ),
          next: phase === "over" ? { label: t("again.again"), run: retry } : undefined,
        })}
      />
      <Dialog
        open={moreOpen}
        title={coach("title")}
        onClose={() => setMoreOpen(false)}
        actions={<Button onClick={retry}>{t("again.again")}</Button>}
      >
        {[now, before].map(
          (verdict) =>
            verdict && (
              <section key={verdict === now} class="review-choice">
                <h3>{t(verdict === now ? "again.now" : "again.then", { move: moveText(verdict.played) })}</h3>
                {isMistake(verdict) ? (
                  <Mistake {...verdict} better={verdict.better!} />
                ) : (
                  <p>
                    <Judgement verdict={verdict} />
                  </p>
                )}
              </section>
            ),
        )}
      </Dialog>
    </>
  );
}
