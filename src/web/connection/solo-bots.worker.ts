import { loadBot } from "../../bots/load.ts";
import type { BotTurn } from "../../table/decide/bots.ts";
import { platformRandom } from "../platform/random.ts";

addEventListener("message", ({ data: { level, view } }: MessageEvent<BotTurn>) =>
  loadBot(level)
    .then((bot) => postMessage(bot(view, platformRandom)))
    .catch(reportError),
);
