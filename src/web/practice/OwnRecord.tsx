import type { JSX } from "preact";
import { LEVELS } from "../../bots/levels.ts";
import { sumOf } from "../../lab/estimates.ts";
import { decimal } from "../../lab/readings/voice.ts";
import { meanPlaceOf } from "../../practice/career/courts.ts";
import { fastestClimb, placesByLevel, reigns } from "../../practice/figures.ts";
import { language } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/practice.ts";
import { levelName } from "../platform/languages/words.ts";
import { progress } from "../storage/progress.ts";
import { Panel } from "../ui/Panel.tsx";
import { ProgressFile } from "./ProgressFile.tsx";

/** A wider one covers most of the six places, and so says nothing. */
const WIDEST_MARGIN = 2;

export function OwnRecord(): JSX.Element {
  const climb = fastestClimb(progress.value);
  const tiles = [
    [t("record.days"), progress.value.days.length],
    [t("record.reigns"), reigns(progress.value)],
    [t("record.climb"), climb === null ? "–" : t("career.hands", { count: climb })],
  ];
  return (
    <Panel title={t("record.title")}>
      {progress.value.days.length > 0 && (
        <dl class="practice-tiles">
          {tiles.map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
      <MeanPlaces />
      <ProgressFile />
    </Panel>
  );
}

function MeanPlaces(): JSX.Element | null {
  const counts = placesByLevel(progress.value);
  const rows = LEVELS.flatMap((level) => {
    const mean = meanPlaceOf(counts[level]);
    return mean ? { level, ...mean, hands: sumOf(counts[level]) } : [];
  });
  if (rows.length === 0) return null;
  return (
    <>
      <table class="practice-means">
        <caption>{t("record.means")}</caption>
        <tbody>
          {rows.map(({ level, value, margin, hands }) => (
            <tr key={level}>
              <th scope="row">{levelName(level)}</th>
              <td>
                <b>{decimal(value, 1, language.value)}</b>{" "}
                {margin > WIDEST_MARGIN ? (
                  <span class="soft small">{t("record.early")}</span>
                ) : (
                  `±${decimal(Math.ceil(margin * 10) / 10, 1, language.value)}`
                )}
              </td>
              <td class="soft">{t("career.hands", { count: hands })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft small">{t("record.par")}</p>
    </>
  );
}
