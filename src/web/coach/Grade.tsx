import "./grade.css";
import type { JSX } from "preact";
import { levelReached, TYPICAL, TYPICAL_PLAYERS } from "../../bots/coach/grade.ts";
import { LEVELS } from "../../bots/levels.ts";
import { decimal } from "../../lab/readings/voice.ts";
import { language } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/grade.ts";
import { levelName } from "../platform/languages/words.ts";

interface GradeProps {
  places: number;
  players: number;
}

export const placesText = (places: number): string => decimal(places, 1, language.value);

const givenText = (places: number): string => t("given", { places: placesText(places) });

/** How good a grade is, by the bots'. Empty at a table of a size at which those are not known. */
export function standingText({ places, players }: GradeProps): string {
  const level = levelReached(places);
  if (level === "expert") return t("none");
  if (players !== TYPICAL_PLAYERS) return "";
  return level ? `${t(`praise.${level}`)} ${t("reaches", { level: levelName(level) })}` : t("behind");
}

export const gradeText = (grade: GradeProps): string => `${givenText(grade.places)}. ${standingText(grade)}`;

/** A hand's grade, to go inside a paragraph. It calls nobody "you". */
export function GradeLine(grade: GradeProps): JSX.Element {
  return (
    <>
      <b>{givenText(grade.places)}.</b> {standingText(grade)}
    </>
  );
}

/** The player's grade among those that the levels typically get, best first, and what it means. */
export function GradeLadder({ places, players }: GradeProps): JSX.Element {
  const levels = players === TYPICAL_PLAYERS ? LEVELS : [];
  const rungs = [
    { who: t("you"), places, own: true },
    ...levels.map((level) => ({
      who: t("typical", { level: levelName(level) }),
      places: TYPICAL[level],
      own: false,
    })),
  ].sort((a, b) => a.places - b.places);
  const most = Math.max(1, rungs.at(-1)!.places);
  return (
    <>
      <table class="grade-ladder">
        <caption>{t("ladder")}</caption>
        <tbody>
          {rungs.map(({ who, places, own }) => (
            <tr key={who} class={own ? "grade-own" : undefined}>
              <th scope="row">{who}</th>
              <td>
                <span style={{ width: `calc((100% - 2.2em) * ${places / most})` }} />
                {placesText(places)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft small">{t("meaning")}</p>
    </>
  );
}
