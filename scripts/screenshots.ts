// Takes the README's pictures from the built game: npx tsx scripts/screenshots.ts
import { chromium } from "@playwright/test";
import { Night } from "../e2e/support/night.ts";
import { handOf } from "../e2e/support/play.ts";
import { playerView } from "../src/table/wire/player-view.ts";
import { Evening } from "../test/support/evening.ts";
import { chromiumArgs, findChromium } from "./chromium.js";

const FACES = { Ada: 4, Ben: 7, Cleo: 16, Oma: 6, Finn: 2 };
const NAMES = Object.keys(FACES);
const ME = "Cleo";
const STILL = { reducedMotion: "reduce" } as const;

const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });

/** Plays an evening until `goal`, with everyone present, and has its picture taken. */
async function staged(
  goal: (evening: Evening) => boolean,
  take: (night: Night) => Promise<unknown>,
): Promise<void> {
  const evening = new Evening(NAMES, { bots: 1, settings: { hints: true } });
  for (const [name, face] of Object.entries(FACES)) evening.does(name, { type: "face", face });
  evening.deal().playUntil(() => goal(evening));
  const night = new Night(browser);
  night.server.env.PUBLIC_URL = "http://192.168.1.20:8012";
  try {
    await night.begin(evening);
    await take(night);
  } finally {
    await night.end();
  }
}

try {
  // A set to beat, and a full hand to choose from.
  await staged(
    (evening) => {
      const view = evening.waitingFor[0] === ME ? playerView(evening.sees(ME)) : null;
      return view?.toBeat?.cards.length === 2 && new Set(view.hand).size >= 8 && view.legalMoves.length > 3;
    },
    async (night) => {
      for (const name of ["Ada", "Ben", "Oma", "Finn"]) await night.seat(name, STILL);
      const phone = await night.seat(ME, {
        ...STILL,
        deviceScaleFactor: 1.5,
        hasTouch: true,
        isMobile: true,
      });
      await handOf(phone)
        .getByRole("button", { disabled: false, name: /: 2 cards/ })
        .first()
        .tap();
      await phone.screenshot({ path: "docs/pictures/phone.png", animations: "disabled" });
    },
  );
  // Oma has risen to the throne.
  await staged(
    (evening) => {
      const { stage, hand } = evening.sees();
      return (
        stage === "over" && hand!.finished[0]! > 1 && hand!.seats[hand!.finished[0]!] === evening.idOf("Oma")
      );
    },
    async (night) => {
      for (const name of NAMES) await night.seat(name, STILL);
      const screen = await night.device({
        ...STILL,
        viewport: { width: 1366, height: 768 },
        colorScheme: "dark",
      });
      await screen.goto(`${night.invitation}/screen`, { waitUntil: "networkidle" });
      await screen.locator(".coronation").waitFor();
      await screen.screenshot({ path: "docs/pictures/shared-screen.png", animations: "disabled" });
    },
  );
} finally {
  await browser.close();
}
