import { type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Level } from "../../bots/levels.ts";
import type { HandRecord } from "../../records/record.ts";
import type { Move } from "../../rules/moves.ts";
import type { Player } from "../../rules/numbers.ts";
import type { Think } from "../../table/decide/bots.ts";
import type { TableEvent } from "../../table/fold/events.ts";
import { applyEntry } from "../../table/fold/fold.ts";
import type { Settings } from "../../table/state/settings.ts";
import { newTable, type Table } from "../../table/state/table.ts";
import { isSameName } from "../../table/state/typed-text.ts";
import type { Connection } from "../connection/connection.ts";
import { LOCAL_KEY, localConnection } from "../connection/local.ts";
import { useOwnName } from "../connection/own-name.ts";
import { facesOf } from "../history/faces.ts";

const OPPONENTS = "Alda Bruno Cleo Hugo Greta Milo Nesta Odo Petra Kuno Lora Jory".split(" ");

/** Where a table begins: a deal, which may be a short one, and any legal moves that have been made. */
export interface Setup extends Omit<HandRecord, "format"> {
  own: Player;
  /** By player. The person's own is not used. */
  levels: readonly Level[];
  faces?: readonly number[];
  settings?: Partial<Settings>;
  /** Nobody is asked whether they are ready, and any revolution has been declined. */
  underWay?: boolean;
}

export interface TableAt {
  connection: Connection;
  /** The hand so far, secrets included. */
  record: ReadonlySignal<HandRecord>;
}

/** Names by player: the person's at `own`, and none of the others the same. A suggested name is theirs from now on. */
export function useNamesAround(own: Player, players: number): string[] {
  const { text: name, confirm } = useOwnName();
  useEffect(() => void confirm(), []);
  return OPPONENTS.filter((other) => !isSameName(other, name))
    .slice(0, players - 1)
    .toSpliced(own, 0, name);
}

/** A real table for one hand, kept only in memory, for as long as the component is shown. */
export function useTableAt(setup: Setup, think: Think): TableAt {
  const opened = useMemo(() => {
    const table = tableAt(setup);
    const record = signal(structuredClone(table.hand!.record));
    const connection = localConnection(
      {
        async change(step) {
          const outcome = step(table);
          const { moves } = table.hand!.record;
          if (moves.length > record.peek().moves.length)
            record.value = { ...record.peek(), moves: [...moves] };
          return { table, outcome };
        },
        hands: async () => [],
        record: async () => null,
        close() {},
      },
      think,
    );
    return { connection, record };
  }, []);
  useEffect(() => opened.connection.close, []);
  return opened;
}

function tableAt(setup: Setup): Table {
  const { players, rules, deal, moves, own, levels, settings, underWay } = setup;
  const faces = setup.faces ?? facesOf(players, own);
  const table = newTable();
  const apply = (events: TableEvent[]): void => applyEntry(table, { at: Date.now(), events });
  const joining = [...new Set([own, ...players.keys()])];
  const seats = players.map((_, player) => joining.indexOf(player) + 1);
  apply([
    ...joining.map(
      (player): TableEvent => ({
        type: "joined",
        name: players[player]!,
        key: player === own ? LOCAL_KEY : null,
        bot: player === own ? null : levels[player]!,
      }),
    ),
    ...seats.map((person, player): TableEvent => ({ type: "face-changed", person, face: faces[player]! })),
    { type: "configured", settings: { ...(rules as Partial<Settings>), ...settings } },
    { type: "dealt", seats, deal: deal.map((cards) => [...cards]), draw: null },
  ]);
  if (moves.length === 0 && !underWay) return table;

  // A table takes the choice of a revolution with the last Ready.
  const revolution = moves[0]?.type === "revolution";
  apply(table.hand!.unready.map((player) => ({ type: "readied", player, revolution })));
  apply(
    moves
      .filter((move: Move) => move.type !== "revolution" && move.type !== "decline")
      .map((move) => ({ type: "moved", move })),
  );
  return table;
}
