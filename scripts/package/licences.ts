import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { BaseNode } from "./node.ts";

const SITE_LICENCES = "dist/web/licences";
const NOTICE = /^(licen[cs]e|copying|notice)/i;

const read = (...path: string[]): string => readFileSync(join(...path), "utf8").trim();

/** The licences of all that is in the executable. `packages` are folders in node_modules. */
export function licencesOf({ version, licence }: BaseNode, packages: string[]): string {
  const sections = new Map([
    ["Dalmuti", read("LICENSE")],
    [
      `Node.js ${version}`,
      licence ? read(licence) : `https://github.com/nodejs/node/blob/${version}/LICENSE`,
    ],
    ...packages.toSorted().map(sectionFor),
    ...readdirSync(SITE_LICENCES).map((name) => [`The web app: ${name}`, read(SITE_LICENCES, name)] as const),
  ]);
  return [...sections].map(([title, text]) => `======== ${title}\n\n${text}\n`).join("\n");
}

function sectionFor(folder: string): [string, string] {
  const { name, version, license, author } = JSON.parse(read(folder, "package.json"));
  const names = readdirSync(folder);
  const notices = names.filter((file) => NOTICE.test(file)).map((file) => read(folder, file));
  // Some keep it at the end of their README, and a few only name it.
  const readme = names.find((file) => /^readme/i.test(file));
  const inReadme = readme && /^#* *licen[cs]e\b.*Permission.*/ims.exec(read(folder, readme))?.[0];
  const named = [`Licence: ${license}`, author?.name ?? author].filter(Boolean).join(", by ");
  return [`${name} ${version}`, notices.join("\n\n") || inReadme || named];
}
