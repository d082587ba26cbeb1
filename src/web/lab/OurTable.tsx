import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ourTableCsv } from "../../lab/csv.ts";
import type { OurTable } from "../../lab/our-table/beside-bots.ts";
import { MOST_PEOPLE, MOST_SETTINGS, type Outcome, type Setting } from "../../lab/our-table/hands.ts";
import { besideBotsReadings, ourTableSlide } from "../../lab/readings/our-table.ts";
import { decimal } from "../../lab/readings/voice.ts";
import t from "../platform/languages/texts/lab.ts";
import shell from "../platform/languages/texts/shell.ts";
import { useWorker } from "../platform/worker.ts";
import { Loading } from "../ui/Loading.tsx";
import { Name } from "../ui/Name.tsx";
import { Notice } from "../ui/Notice.tsx";
import { SaveButton } from "../ui/SaveButton.tsx";
import { rulesInWords } from "./Conditions.tsx";
import { Fold } from "./Fold.tsx";
import { Grid, RankGrid } from "./Grids.tsx";
import { OneSlide } from "./OneSlide.tsx";
import { say, voice } from "./voice.ts";

/** In a tournament's records, a name is a whole command line. */
const LONGEST_NAME = 60;

export const startOurTable = (): Worker =>
  new Worker(new URL("./our-table.worker.ts", import.meta.url), { type: "module" });

/** An evening's hands, of which there is at least one, beside luck and beside bots. */
export function OurEvening({ outcomes }: { outcomes: Outcome[] }): JSX.Element {
  const request = useMemo(() => ({ outcomes }), [JSON.stringify(outcomes)]);
  const { report, failed } = useWorker<OurTable>(startOurTable, request);
  if (failed) return <Notice tone="error">{shell("loadFailed")}</Notice>;
  return report ? <Summary table={report} /> : <Loading label={t("ours.playing")} />;
}

/** `children` go between the slide and its figures. */
export function Summary({ table, children }: { table: OurTable; children?: ComponentChildren }): JSX.Element {
  return (
    <>
      <OneSlide slide={ourTableSlide(table, voice)} />
      <p>
        {besideBotsReadings(table, voice).join(" ")} <span class="soft">{say("ours.margins")}</span>
      </p>
      {children}
      <Fold title={t("figures")}>
        <Figures table={table} />
      </Fold>
    </>
  );
}

function Figures({ table }: { table: OurTable }): JSX.Element {
  const { people, settings } = table;
  const counted = (count: number): string => count.toLocaleString(voice.language);
  const nameOf = ({ players, rules }: Setting): string =>
    `${say("table.players", { players })}, ${rulesInWords(rules)}`;
  return (
    <>
      <Grid
        caption={say("ours.name")}
        columns={(["name", "hands", "wins", "kept", "meanPlace"] as const).map((column) =>
          say(`ours.people.${column}`),
        )}
        rows={people
          .slice(0, MOST_PEOPLE)
          .map(({ name, hands, wins, thrones, kept, meanPlace }) => [
            <Name key="name">{[...name].slice(0, LONGEST_NAME).join("")}</Name>,
            counted(hands),
            counted(wins),
            say("ours.people.keptOf", { kept, thrones }),
            decimal(meanPlace, 2, voice.language),
          ])}
      />
      <div class="lab-grids">
        {settings.slice(0, MOST_SETTINGS).map((setting) => (
          <RankGrid
            key={nameOf(setting)}
            caption={t("grid.counts", { table: nameOf(setting), count: setting.hands })}
            cells={setting.transitions.map((row) =>
              row.map((count) => ({ share: count / setting.hands, text: counted(count) })),
            )}
          />
        ))}
      </div>
      {(people.length > MOST_PEOPLE || settings.length > MOST_SETTINGS) && (
        <p class="soft small">{say("ours.shortened")}</p>
      )}
      <SaveButton file={() => new File([ourTableCsv(table)], "dalmuti-our-table.csv", { type: "text/csv" })}>
        {t("csv")}
      </SaveButton>
    </>
  );
}
