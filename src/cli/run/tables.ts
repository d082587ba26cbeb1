import { deleteTable, issueHostLink, type Listing, listTables, noSuchTable } from "../../server/operator.ts";
import { networkAddresses } from "../../server/reach/address.ts";
import { StoreFault } from "../../server/store/faults.ts";
import { Log } from "../../server/store/log.ts";
import { openDatabase, type StorePlace, storeError } from "../../server/store/open.ts";
import { SEAT_LINK_MINUTES } from "../../table/decide/seat-moves.ts";
import { parseCode, tableLink } from "../../table/wire/code.ts";
import { columns, printable } from "../../text/terminal.ts";
import { print } from "../output/output.ts";
import { qrCode } from "./welcome.ts";

export interface TablesOptions extends StorePlace {
  port: number;
  publicUrl?: string;
  json?: boolean;
}

/** Swedish writes the year first, and the hours to 24. */
const WHEN = new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "short" });

export function tables(typed: string | undefined, options: TablesOptions): Promise<void> {
  return withLog(options, async (log) =>
    typed === undefined ? list(await listTables(log), options) : hostLink(log, codeIn(typed), options),
  );
}

export function runDelete(typed: string, place: StorePlace): Promise<void> {
  return withLog(place, async (log) => {
    await deleteTable(log, codeIn(typed));
    return `Deleted table ${codeIn(typed)}.`;
  });
}

async function withLog(place: StorePlace, act: (log: Log) => Promise<string>): Promise<void> {
  const db = await openDatabase(place, { guest: true });
  try {
    await print([`${await act(new Log(db))}\n`]);
  } catch (error) {
    throw error instanceof StoreFault ? storeError("use", place, error) : error;
  } finally {
    await db.destroy();
  }
}

function codeIn(typed: string): string {
  const code = parseCode(typed);
  if (code === null) throw noSuchTable(printable(typed));
  return code;
}

function list(listings: Listing[], { json }: TablesOptions): string {
  if (json) return JSON.stringify(listings);
  if (listings.length === 0) return "There are no tables yet.";
  const rows = listings.map((table) => [
    table.code,
    table.playedAt ? WHEN.format(table.playedAt) : "",
    ...(table.readable
      ? [String(table.hand || "lobby"), printable(table.host ?? ""), printable(table.people.join(", "))]
      : ["unreadable", "", ""]),
  ]);
  const heading = ["Code", "Last played", "Hand", "Host", "People"];
  return `${columns([heading, ...rows], heading.length)}\n\nFor a link to a host's seat: dalmuti tables CODE`;
}

async function hostLink(log: Log, code: string, { port, publicUrl, json }: TablesOptions): Promise<string> {
  const address =
    publicUrl ?? (await networkAddresses("0.0.0.0", port))[0]?.url ?? `http://localhost:${port}`;
  const link = tableLink(address, code, await issueHostLink(log, code));
  if (json) return JSON.stringify({ link });
  return [
    await qrCode(link),
    link,
    `\nIt works once, within ${SEAT_LINK_MINUTES} minutes. Whoever opens it gets the host's seat, and can approve the others.`,
  ].join("\n");
}
