// Takes the README's pictures from the built game: npx tsx scripts/screenshots.ts
import { chromium } from "@playwright/test";
import { Night } from "../e2e/support/night.ts";
import { handOf } from "../e2e/support/play.ts";
import { playerView } from "../src/table/wire/player-view.ts";
import { Evening } from "../test/support/evening.ts";
import { chromiumArgs, findChromium } from "./chromium.js";

const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn"];
const ME = "Cleo";

// Until there is a set to beat, and a full hand to choose from.
const evening = new Evening(NAMES, { settings: { hints: true } }).deal();
evening.playUntil(() => {
  const view = evening.waitingFor[0] === ME ? playerView(evening.sees(ME)) : null;
  return view?.toBeat?.cards.length === 2 && new Set(view.hand).size >= 8 && view.legalMoves.length > 3;
});

const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
const night = new Night(browser);
night.server.env.PUBLIC_URL = "http://192.168.1.20:8012";
try {
  await night.begin(evening);
  const still = { reducedMotion: "reduce" } as const;
  for (const name of NAMES) if (name !== ME) await night.seat(name, still);
  const phone = await night.seat(ME, { ...still, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true });
  await handOf(phone)
    .getByRole("button", { disabled: false, name: /: 2 cards/ })
    .first()
    .tap();

  const screen = await night.device({
    ...still,
    viewport: { width: 1366, height: 768 },
    colorScheme: "dark",
  });
  await screen.goto(`${night.invitation}/screen`, { waitUntil: "networkidle" });
  await screen.getByText(`${ME}’s turn`).first().waitFor();
  await phone.screenshot({ path: "docs/pictures/phone.png" });
  await screen.screenshot({ path: "docs/pictures/shared-screen.png" });
} finally {
  await night.end();
  await browser.close();
}
