import { placeInGame } from "../../table/state/games.ts";
import { humansAt, isPresent } from "../../table/state/people.ts";
import { peopleOn } from "../../table/state/seats.ts";
import type { Table } from "../../table/state/table.ts";
import { type Asker, TABLES_SHOWN, type TableOverview } from "../../table/wire/owner.ts";
import { latestTables } from "../store/latest.ts";
import type { Context } from "./context.ts";

/** The latest tables, as whoever runs the server sees them: no cards, and no device's key. */
export async function tablesOverview({ log, hall }: Context): Promise<TableOverview[]> {
  const tables: TableOverview[] = [];
  for await (const { code, playedAt, table } of latestTables(log)) {
    if (tables.length === TABLES_SHOWN) break;
    if (!table) {
      tables.push({ code, playedAt, hand: null, people: [], door: [] });
      continue;
    }
    // The log of a table that nobody has opened since the server stopped still has its people there.
    const isOpen = hall.isVisited(code);
    const people = humansAt(table).map((person) => {
      const { id, name, face } = person;
      return { id, name, face, isHost: id === table.host, here: isOpen && isPresent(person) };
    });
    tables.push({
      code,
      playedAt,
      hand: table.hand ? (placeInGame(table)?.hand ?? table.hand.number) : 0,
      people,
      door: isOpen ? askersAt(table) : [],
    });
  }
  return tables;
}

function askersAt(table: Table): Asker[] {
  const waiting = table.claims.filter(({ away }) => !away);
  return [...new Set(waiting.map(({ key }) => key))].map((key) => ({
    claims: waiting.filter((claim) => claim.key === key).map(({ id, person }) => ({ id, person })),
    from: peopleOn(table, key).map(({ id }) => id),
  }));
}
