// Draws the app's PNG icons from icon.svg: node scripts/icons.js
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumArgs, findChromium } from "./chromium.js";

const FOLDER = "src/web/public";

const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin keeps the crown whole under any launcher's mask.
  await page.setContent(`<body style="margin:9vw;background:#ad2318">${readFileSync(`${FOLDER}/icon.svg`)}`);
  await page.screenshot({ path: `${FOLDER}/icon-${size}.png` });
}
await browser.close();
