import { dealCards } from "../../rules/deal.ts";
import { startHand } from "../../rules/play.ts";
import { type Bot, playOut } from "../../rules/playout.ts";
import { seededRandom } from "../../rules/random.ts";
import { type BotName, DEFAULTS, loadLevel, type Played, playedBy } from "../study.ts";
import type { OurHands, Setting } from "./hands.ts";
import { type Share, type Standing, shareOf, standingOf } from "./share.ts";

const USUAL_BOTS: readonly BotName[] = ["easy", "medium"];
const DEALS = 2000;

export interface OurTable extends OurHands, Played {
  besideLuck: Standing;
  /** Tables of bots, which played by our rules and at our sizes. `standing` is ours beside theirs. */
  bots: { level: BotName; deals: number; keepsThrone: Share; standing: Standing }[];
}

export async function besideBots(ours: OurHands, levels = USUAL_BOTS, load = loadLevel): Promise<OurTable> {
  const { hands, keepsThrone, luck, settings } = ours;
  const bots = await Promise.all(
    levels.map(async (level) => {
      const theirs = keepsThroneAmong(await load(level), settings, hands);
      return { level, deals: DEALS, keepsThrone: theirs, standing: standingOf(keepsThrone, hands, theirs) };
    }),
  );
  const besideLuck = standingOf(keepsThrone, hands, { low: luck, high: luck });
  return { ...ours, besideLuck, bots, ...playedBy(levels) };
}

/** Each setting gets the share of the deals that it has of our hands, so the work is the same however many there are. */
function keepsThroneAmong(bot: Bot, settings: readonly Setting[], allHands: number): Share {
  const shuffling = seededRandom(DEFAULTS.seed);
  const random = seededRandom(~DEFAULTS.seed);
  let [covered, deals, kept] = [0, 0, 0];
  for (const { players, rules, hands } of settings) {
    covered += hands;
    const field = new Array<Bot>(players).fill(bot);
    for (; deals < Math.round((DEALS * covered) / allHands); deals++) {
      const hand = startHand(dealCards(players, shuffling, rules.highestRank), rules, random);
      if (playOut(hand, field, random)[0] === 0) kept++;
    }
  }
  return shareOf(kept / deals, deals);
}
