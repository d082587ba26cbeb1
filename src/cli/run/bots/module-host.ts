// Runs a module as a bot that speaks JSON lines, so that it can hang or crash by itself.
import { createInterface } from "node:readline";
import { Fault, refereed } from "../../../lab/entrants.ts";
import { seededRandom } from "../../../rules/random.ts";
import { importBot } from "./named.ts";

const [file, seed] = process.argv.slice(2) as [string, string];
const answer = process.stdout.write.bind(process.stdout);
// What the bot prints is no answer.
process.stdout.write = process.stderr.write.bind(process.stderr);

try {
  const bot = refereed(await importBot(file), file);
  const random = seededRandom(Number(seed));
  for await (const line of createInterface(process.stdin))
    answer(`${JSON.stringify(bot(JSON.parse(line), random))}\n`);
} catch (error) {
  const said =
    error instanceof Fault ? error.error || `It ${error.what.replace(/,$/, "")}.` : (error as Error).message;
  process.stderr.write(`${said}\n`, () => process.exit(1));
}
