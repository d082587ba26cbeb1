import { test as base, expect } from "@playwright/test";
import { dealWithJesters, Evening } from "../test/support/evening.ts";
import { seedTable, tokenOf } from "../test/support/seed.ts";
import { dalmuti, ServerProcess } from "../test/support/server.ts";
import { startFirefox, startWebKit, Visitor } from "./support/engines.ts";
import { playToResult } from "./support/play.ts";

const [LOBBY, DEALT] = ["KW7F4X", "HWZ676"];

/** The figures of a short study in the lab's page, as it would save them. */
async function study(visitor, site, level) {
  await visitor.engine.goto(`${site}#/lab/causes/bots-${level}/deals-100/seed-7`);
  await visitor.engine.reload();
  await visitor.sees(/Finished: 100 deals/);
  await visitor.evaluate(() => {
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (file) => void file.text().then((text) => Object.assign(window, { saved: text }));
  });
  await visitor.taps(/^The figures behind it$/);
  await visitor.taps(/^Download as CSV$/);
  await visitor.waitForFunction(() => window.saved);
  return visitor.evaluate(() => window.saved);
}

/** How many colours the screen really shows in the middle of an element. */
async function coloursIn(visitor, selector) {
  const screenshot = Buffer.from(await visitor.engine.screenshot()).toString("base64");
  return visitor.engine.run(`(async () => {
    const image = Object.assign(new Image(), { src: "data:image/png;base64,${screenshot}" });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { x, y, width, height } = document.querySelector("${selector}").getBoundingClientRect();
    const { data } = pen.getImageData(x + width / 4, y + height / 4, width / 2, height / 3);
    return new Set(new Uint32Array(data.buffer)).size;
  })()`);
}

for (const [name, start] of [
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
]) {
  const test = base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    visitor: async ({}, use) => {
      const engine = await start();
      if (!engine && process.env.EVERY_BROWSER) throw new Error(`${name} is not installed.`);
      if (!engine) console.warn(`Skipped: ${name} is not installed.`);
      test.skip(!engine, `${name} is not installed.`);
      await use(new Visitor(engine));
      await engine.close();
    },
    // biome-ignore lint/correctness/noEmptyPattern: as above
    server: async ({}, use) => {
      const server = new ServerProcess();
      await use(server);
      await server.remove();
    },
  });

  test(`${name} joins on plain http, and plays a hand through a hint, a reload and a lost server, and repeats a seed`, async ({
    visitor,
    server,
  }) => {
    test.slow();
    const { engine } = visitor;
    await seedTable(server, LOBBY, new Evening(["Ben"]));
    const settings = { hints: true, pace: "fast" };
    await seedTable(
      server,
      DEALT,
      new Evening(["Ada"], { bots: 7, settings }).deal(dealWithJesters(8, null)).playUntil("tax"),
    );
    await server.start();
    const site = `http://${engine.host}:${server.port}/`;

    await engine.goto(`${site}#/table/${LOBBY}`);
    expect(await visitor.evaluate(() => isSecureContext)).toBe(false);
    await visitor.taps(/^Your name$/);
    await engine.type("Oma");
    await visitor.taps(/^Join the table$/);
    await visitor.sees(/Waiting for Ben/);
    await visitor.sees(/^Oma\b/m);

    // A seeded deal, so that there are sure to be taxes.
    const seat = [`dalmuti:token/${DEALT}:1`, JSON.stringify(tokenOf("Ada"))];
    await visitor.evaluate(([key, token]) => localStorage.setItem(key, token), seat);
    await engine.goto(`${site}#/table/${DEALT}`);
    await visitor.taps(/^Hint$/);
    await visitor.sees(/\. Give |would give /);

    const cards = () =>
      visitor.evaluate(() =>
        [...document.querySelectorAll('[aria-label="Your hand"] button')].map((rank) =>
          rank.getAttribute("aria-label").replace(/(cards?), .*/, "$1"),
        ),
      );
    const dealt = await cards();
    expect(dealt.length).toBeGreaterThan(3);
    await engine.reload();
    await expect.poll(cards).toEqual(dealt);
    for (const picture of [".own-hand .card", ".seat-own .face"])
      await expect.poll(() => coloursIn(visitor, picture), `${picture} is painted`).toBeGreaterThan(100);
    expect(
      await visitor.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    ).toBeLessThanOrEqual(0);

    // Zooming in leaves a smaller phone, on which everything must still fit.
    const zoom = (zoom) =>
      visitor.evaluate((zoom) => {
        Object.assign(document.querySelector(".room-frame").style, {
          zoom,
          height: `${innerHeight / zoom}px`,
        });
      }, zoom);
    await zoom(1.25);
    await visitor.waitForFunction(() => {
      const [game, board] = [".game", ".board"].map((part) => document.querySelector(part));
      const room = board.querySelector(".board-room").getBoundingClientRect();
      const seats = [...board.querySelectorAll(".seat")].map((seat) => seat.getBoundingClientRect());
      const inside = seats.every(({ right, bottom }) => right <= room.right + 1 && bottom <= room.bottom + 1);
      const fitted =
        Math.abs(Number.parseFloat(board.style.getPropertyValue("--width")) - board.offsetWidth) < 1;
      return fitted && inside && game.scrollWidth <= game.clientWidth;
    });
    await zoom(1);

    await server.stop("SIGKILL");
    await visitor.sees(/Connection lost/);
    await server.start();
    await expect.poll(() => visitor.text()).not.toMatch(/Connection lost/);
    await playToResult(visitor);
    await visitor.sees(/Look back/);

    for (const level of ["medium", "expert"]) {
      const call = `lab mobility --compare causes --bots ${level} --deals 100 --seed 7 --csv`;
      expect(await study(visitor, site, level), `${level} repeats from a seed`).toBe(
        (await dalmuti(call.split(" "))).out,
      );
    }
  });
}
