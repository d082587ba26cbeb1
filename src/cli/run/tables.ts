import { createInterface } from "node:readline";
import { issueHostLink, type Listing, listingOf, listTables, noSuchTable } from "../../server/operator.ts";
import { networkAddresses } from "../../server/reach/address.ts";
import { StoreFault } from "../../server/store/faults.ts";
import { Log } from "../../server/store/log.ts";
import { type Manner, openDatabase, type StorePlace, storeError } from "../../server/store/open.ts";
import { SEAT_LINK_MINUTES } from "../../table/decide/seat-moves.ts";
import { parseCode, tableLink } from "../../table/wire/code.ts";
import { columns, printable } from "../../text/terminal.ts";
import { print } from "../output/output.ts";
import { keptPort } from "./lodging.ts";
import { qrCode } from "./welcome.ts";

export interface TablesOptions extends StorePlace {
  port?: number;
  publicUrl?: string;
  json?: boolean;
}

/** Swedish writes the year first, and the hours to 24. */
const WHEN = new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "short" });

export function tables(typed: string | undefined, options: TablesOptions): Promise<void> {
  return typed === undefined
    ? withLog(options, { asItIs: true }, async (log) => list(await listTables(log), options))
    : withLog(options, { asItIs: false }, (log) => hostLink(log, codeIn(typed), options));
}

/** A running server finds out within a second, and tells whoever is at the table. */
export function runDelete(typed: string, { yes, ...place }: StorePlace & { yes?: boolean }): Promise<void> {
  return withLog(place, { asItIs: true }, async (log) => {
    const code = codeIn(typed);
    if (!(await log.has(code))) throw noSuchTable(code);
    if (!yes) await confirmDeletion(code, await listingOf(log, code));
    await log.delete(code);
    return `Deleted table ${code}.`;
  });
}

async function confirmDeletion(code: string, listing: Listing | null): Promise<void> {
  const people = listing?.readable ? printable(listing.people.join(", ")) : "";
  const deed = `table ${code}${people && ` (${people})`} and all its hands for good`;
  if (!process.stdin.isTTY) throw new Error(`This would delete ${deed}. Add --yes to do it.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    terminal.once("close", () => resolve("")).question(`Delete ${deed}? (y/N) `, resolve);
  });
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new Error("Nothing was deleted.");
}

async function withLog(place: StorePlace, manner: Manner, act: (log: Log) => Promise<string>): Promise<void> {
  const db = await openDatabase(place, { ...manner, guest: true });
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

async function hostLink(log: Log, code: string, options: TablesOptions): Promise<string> {
  const { port = keptPort(options.data), publicUrl, json } = options;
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
