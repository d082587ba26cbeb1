// The long form of the random tables in the tests: npx tsx bench/random-tables.ts
import { MAX_PLAYERS, MIN_PLAYERS } from "../src/rules/options.ts";
import { playWithMischief } from "../test/support/mischief.ts";
import { playRandomTable } from "../test/support/random-table.ts";

const TABLES = 1100;
const STEPS = 2000;

const total = { hands: 0, entries: 0, refused: 0 };
for (let seed = 0; seed < TABLES; seed++) {
  const players = MIN_PLAYERS + (seed % (MAX_PLAYERS - MIN_PLAYERS + 1));
  try {
    const { hands, entries, refused } = playRandomTable(seed, players, STEPS);
    playWithMischief(seed, STEPS);
    total.hands += hands;
    total.entries += entries;
    total.refused += refused;
  } catch (cause) {
    throw new Error(`The table of ${players} with seed ${seed} failed.`, { cause });
  }
}
console.log(
  `${TABLES} tables of ${STEPS} steps held: ${total.hands} hands, ${total.entries} entries, ${total.refused} refusals.`,
);
