import type { JSX } from "preact";
import type { Outcome } from "../../lab/our-table/hands.ts";
import type { HandRecord } from "../../records/record.ts";
import type { HandSummary } from "../../table/state/summary.ts";
import type { Connection } from "../connection/connection.ts";
import t from "../platform/languages/texts/recap.ts";
import replay from "../platform/languages/texts/replay.ts";
import { SaveButton } from "../ui/SaveButton.tsx";
import { toast } from "../ui/Toast.tsx";
import { Fetched } from "./Fetched.tsx";
import { OurEvening, ThroneKept } from "./ThroneKept.tsx";

/** What takes the records of all of a table's hands: their study, and one file of them. */
export function EveningRecords({
  connection,
  hands,
}: {
  connection: Connection;
  hands: HandSummary[];
}): JSX.Element {
  /** With the names that Look back shows, and so one name for each person. */
  async function played(): Promise<{ record: HandRecord; outcome: Outcome }[]> {
    const records = new Map((await connection.records()).map(({ number, record }) => [number, record]));
    // A store that was rescued may have lost some.
    const whole = hands.filter(({ number }) => records.has(number));
    if (whole.length === 0) throw new Error("The table has no records.");
    return whole.map(({ number, players, finished }) => {
      const record = { ...records.get(number)!, players: players.map(({ name }) => name) };
      return { record, outcome: { players: record.players, rules: record.rules, finished } };
    });
  }

  async function file(): Promise<File | null> {
    try {
      const lines = (await played()).map(({ record }) => `${JSON.stringify(record)}\n`);
      return new File(lines, "dalmuti-evening.jsonl", { type: "application/jsonl" });
    } catch {
      toast(t("failed"), "error");
      return null;
    }
  }

  return (
    <>
      <ThroneKept>
        <Fetched fetch={played} version={hands.length}>
          {(all) => <OurEvening outcomes={all.map(({ outcome }) => outcome)} />}
        </Fetched>
      </ThroneKept>
      <SaveButton file={file}>{replay("evening")}</SaveButton>
    </>
  );
}
