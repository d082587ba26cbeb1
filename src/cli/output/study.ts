import { printableJson, printableLines } from "../../text/terminal.ts";
import { print } from "./output.ts";

export interface Format {
  json?: boolean;
  csv?: boolean;
}

export function report(format: Format, json: object, csv: string, paragraphs: string[]): Promise<void> {
  if (format.csv) return print([csv]);
  return print([
    `${format.json ? printableJson(json) : printableLines(paragraphs.join("\n\n")).replaceAll("\u00A0", " ")}\n`,
  ]);
}

export function indented(lines: string[]): string {
  return lines.map((line) => `  ${line}`).join("\n");
}
