import { loadBot } from "../../bots/load.ts";
import type { BotTurn } from "../../table/decide/bots.ts";
import { platformRandom } from "./random.ts";

addEventListener("message", async ({ data, ports: [reply] }: MessageEvent<BotTurn>) => {
  try {
    const bot = await loadBot(data.level);
    reply!.postMessage(bot(data.view, platformRandom));
  } catch (error) {
    // The expert's weights may be out of reach. The game goes on with a plain move.
    console.error(error);
    reply!.postMessage(null);
  }
});
