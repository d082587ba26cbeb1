import { effect, untracked } from "@preact/signals";
import type { HandRecord } from "../../../records/record.ts";
import { execute, type Outcome } from "../../../table/decide/execute.ts";
import { newTable, type Table } from "../../../table/state/table.ts";
import type { SetUp } from "../../../table/wire/set-up.ts";
import { LOCAL_KEY, type LocalStore, localWorld } from "../../connection/local.ts";

export type Played = Pick<HandRecord, "players" | "deal" | "moves">;

/** Where the moves of one hand are kept. There is no other copy: a table is set up from them. */
export interface KeptHand {
  /** The hand as it is kept now. Any signal that this reads is followed. */
  read(): SetUp;
  /** Called after each move, and with the deal of any hand that follows. */
  write(played: Played): void;
}

const textOf = ({ deal, moves }: Played): string => JSON.stringify([deal, moves]);

function setUpOn(table: Table, setUp: SetUp): Outcome {
  return execute(table, { type: "set-up", key: LOCAL_KEY, setUp }, localWorld());
}

export function canBeSetUp(setUp: SetUp): boolean {
  return setUpOn(newTable(), setUp).ok;
}

/** A table that lasts as a deal and its moves. Throws if those are against the rules. */
export function handStore(kept: KeptHand): LocalStore {
  let table = newTable();
  /** What was kept when the table last agreed with it. */
  let agreed: string | undefined;
  let stopFollowing: (() => void) | undefined;

  function latest(): Table {
    const setUp = kept.read();
    if (textOf(setUp) === agreed) return table;
    // Its entries are counted on, so that its view is seen to be a new one.
    const fresh = { ...newTable(), seq: table.seq };
    const outcome = setUpOn(fresh, setUp);
    if (!outcome.ok) throw new Error(`This hand can't be set up. ${outcome.message}`, { cause: outcome });
    agreed = textOf(setUp);
    table = fresh;
    return table;
  }

  untracked(latest);
  return {
    async change(step) {
      const before = textOf(latest().hand!.record);
      const outcome = step(table);
      const { players, deal, moves } = table.hand!.record;
      const played = { players, deal, moves: [...moves] };
      if (textOf(played) !== before) {
        agreed = textOf(played);
        kept.write(played);
      }
      return { table, outcome };
    },
    onChange(listener) {
      stopFollowing = effect(() => {
        if (textOf(kept.read()) !== agreed) untracked(listener);
      });
    },
    hands: async () => [],
    record: async () => null,
    records: async () => [],
    close: () => stopFollowing?.(),
  };
}
