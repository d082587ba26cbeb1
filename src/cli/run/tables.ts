import QRCode from "qrcode";
import { issueHostLink, type Listing, listTables } from "../../server/operator.ts";
import { networkUrls } from "../../server/reach/address.ts";
import { Log } from "../../server/store/log.ts";
import { openDatabase, type StorePlace } from "../../server/store/open.ts";
import { PASS_MINUTES } from "../../table/decide/seat-moves.ts";
import { parseCode, tableLink } from "../../table/wire/code.ts";
import { columns } from "../output/columns.ts";
import { printable } from "../output/output.ts";

export interface TablesOptions extends StorePlace {
  port: number;
  publicUrl?: string;
  json?: boolean;
}

export async function tables(typed: string | undefined, options: TablesOptions): Promise<void> {
  const db = await openDatabase(options, { create: false });
  try {
    const log = new Log(db);
    console.log(
      typed === undefined ? list(await listTables(log), options) : await hostLink(log, typed, options),
    );
  } finally {
    await db.destroy();
  }
}

function list(listings: Listing[], { json }: TablesOptions): string {
  if (json) return JSON.stringify(listings);
  if (listings.length === 0) return "There are no tables yet.";
  const rows = listings.map((table) => [
    table.code,
    new Date(table.playedAt).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" }),
    ...(table.readable
      ? [String(table.hand || "lobby"), printable(table.host ?? ""), printable(table.people.join(", "))]
      : ["unreadable", "", ""]),
  ]);
  const heading = ["Code", "Last played", "Hand", "Host", "People"];
  return `${columns([heading, ...rows], heading.length)}\n\nFor a link to a host's seat: dalmuti tables CODE`;
}

async function hostLink(log: Log, typed: string, { port, publicUrl, json }: TablesOptions): Promise<string> {
  const code = parseCode(typed);
  if (code === null) throw new Error(`There is no table with the code ${printable(typed)}.`);
  const address = publicUrl ?? networkUrls("0.0.0.0", port)[0] ?? `http://localhost:${port}`;
  const link = tableLink(address, code, await issueHostLink(log, code));
  if (json) return JSON.stringify({ link });
  return [
    await QRCode.toString(link, { type: "terminal", small: true }),
    link,
    `\nIt works once, within ${PASS_MINUTES} minutes. Whoever opens it gets the host's seat, and can approve the others.`,
  ].join("\n");
}
