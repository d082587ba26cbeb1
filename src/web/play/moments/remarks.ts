import type { LogLine } from "../../../rules/log.ts";
import type { Player } from "../../../rules/numbers.ts";
import { seededRandom } from "../../../rules/random.ts";

const CHARACTERS = ["proud", "gloomy", "courteous"] as const;

/** How often each occasion draws a remark. */
const CHANCES = { taxed: 0.2, collects: 0.15, revolt: 0.8, bigSet: 0.2, outdone: 0.3, first: 0.5, last: 0.5 };
const BIG_SET = 5;

type Occasion = keyof typeof CHANCES;

export interface Remark {
  player: Player;
  words: `${(typeof CHARACTERS)[number]}.${Occasion}`;
}

function occasionsAt(log: readonly LogLine[], index: number, players: number): [Player, Occasion][] {
  const line = log[index]!;
  switch (line.type) {
    case "taxes-paid":
      return [
        [players - 1, "taxed"],
        [0, "collects"],
      ];
    case "revolution":
      return line.player === 0 ? [] : [[0, "revolt"]];
    case "play": {
      if (line.cards.length >= BIG_SET) return [[line.player, "bigSet"]];
      const beaten = log.slice(0, index).findLast(({ type }) => type === "play" || type === "won-round");
      return beaten?.type === "play" && line.cards[0] === 1 ? [[beaten.player, "outdone"]] : [];
    }
    case "went-out":
      return line.place === 0
        ? [[line.player, "first"]]
        : line.place === players - 1
          ? [[line.player, "last"]]
          : [];
    case "pass":
    case "won-round":
      return [];
  }
}

/**
 * What a bot says at this line of a hand's log, if anything. It follows from public facts alone, so it gives no card away
 * and every screen shows the same. `bots` has, by player, each bot's id, which sets its character.
 */
export function remarkAt(
  hand: number,
  log: readonly LogLine[],
  index: number,
  bots: readonly (number | null)[],
): Remark | null {
  for (const [player, occasion] of occasionsAt(log, index, bots.length)) {
    const bot = bots[player]!;
    if (bot !== null && seededRandom((hand * 1000 + index) * 100 + bot)() < CHANCES[occasion])
      return { player, words: `${CHARACTERS[bot % CHARACTERS.length]!}.${occasion}` };
  }
  return null;
}
