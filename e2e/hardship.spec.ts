import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, test } from "./support/night.ts";
import { button, cardsOf, playToResult, playUntilLogged, ranksOf } from "./support/play.ts";
import { atTheLead, THREE_HANDS } from "./support/scenes.ts";

/** A proxy that lets HTTP through, and refuses every WebSocket or leaves it unanswered. */
async function withoutWebSockets(port, manner) {
  const lines = new Set();
  const proxy = createServer((browser) => {
    const server = connect(port, "127.0.0.1");
    for (const line of [browser, server]) lines.add(line.on("error", () => {}));
    server.pipe(browser);
    browser.on("data", (bytes) => {
      if (!/upgrade: websocket/i.test(bytes)) server.write(bytes);
      else if (manner === "refused") browser.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  return {
    port: proxy.address().port,
    close() {
      for (const line of lines) line.destroy();
      proxy.close();
    },
  };
}

async function playNow(night, page) {
  await page.goto(night.url);
  await button(page, "Play now").click();
  await ranksOf(page).first().waitFor();
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
}

const wasNeverReloaded = (page) => page.evaluate(() => "neverReloaded" in window);

for (const manner of ["refused", "left unanswered"]) {
  test(`where WebSockets are ${manner}, the table plays over HTTP`, async ({ night }) => {
    await night.begin();
    const proxy = await withoutWebSockets(night.server.port, manner);
    try {
      const son = await night.device();
      await son.goto(`http://dalmuti.test:${proxy.port}/`);
      await button(son, "Host a table").click();
      await button(son, "Add bot").click();
      await button(son, "Start").click();
      await playUntilLogged(son, 1, 4);
      await expect(son.getByText("Connection lost")).toBeHidden();
    } finally {
      proxy.close();
    }
  });
}

test("in Firefox, where a failed WebSocket delays the next, a server that is down is waited for over HTTP", async ({
  night,
}) => {
  await night.begin(atTheLead(THREE_HANDS));
  const ada = await night.seat("Ada", {
    userAgent: "Mozilla/5.0 (X11; rv:140.0) Gecko/20100101 Firefox/140.0",
  });
  let [sockets, probes] = [0, 0];
  ada.on("websocket", () => sockets++);
  ada.on("requestfailed", (request) => request.url().endsWith("/api/server") && probes++);
  await night.server.stop("SIGKILL");
  await expect.poll(() => probes).toBeGreaterThan(2);
  await night.server.start();
  await expect(ada.getByText("Connection lost")).toBeHidden();
  expect(sockets).toBe(1);
});

test("with storage blocked, a solo game plays, and says that nothing is saved", async ({ night }) => {
  await night.begin();
  const page = await night.device();
  await page.addInitScript(() => {
    for (const store of ["localStorage", "sessionStorage", "indexedDB", "BroadcastChannel"]) {
      Object.defineProperty(window, store, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await playNow(night, page);
  await expect(page.getByText("Not saved:").first()).toBeVisible();
  await playUntilLogged(page, 1, 12);
});

test("a database that the browser closes is opened again, and keeps the game", async ({ night }) => {
  await night.begin();
  const page = await night.device();
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...rest) {
      window.database = this;
      return transaction.apply(this, rest);
    };
  });
  await playNow(night, page);
  await page.evaluate(() => window.database.close());
  await playUntilLogged(page, 1, 8);
  await page.reload();
  await expect(page.locator(".hand-log p").nth(7)).toBeAttached();
  await expect(page.getByText("Not saved:")).toBeHidden();
});

test("a page that the browser translates follows the game, and leaves names alone", async ({ night }) => {
  await night.begin(atTheLead(THREE_HANDS));
  const [ada, ben, plain] = [await night.seat("Ada"), await night.seat("Ben"), await night.seat("Ben")];
  await ben.evaluate(() => {
    const translate = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement.closest("font, svg, [translate=no]")) continue;
        const font = document.createElement("font");
        font.append(`${text.data}\u200c`);
        text.replaceWith(font);
      }
    };
    translate();
    setInterval(translate, 50);
  });
  const heading = await ben.locator("h1 font").first().elementHandle();
  await button(ada, /^12,/).click();
  await button(ada, "Play").click();
  await expect(plain.getByText("Your turn: beat a 12, or pass").first()).toBeVisible();
  const words = (page) =>
    page
      .locator(".board, .dock")
      .allTextContents()
      .then((all) => all.join().replaceAll("\u200c", ""));
  await expect.poll(async () => (await words(ben)) === (await words(plain))).toBe(true);
  expect(await heading.evaluate((font) => font.isConnected), "unchanged text stays translated").toBe(true);
  await expect(ben.locator(".board font").filter({ hasText: /^Cleo\u200c$/ })).toHaveCount(0);

  const cleo = await night.seat("Cleo");
  await Promise.all([ada, plain, cleo].map((page) => playToResult(page)));
  await expect.poll(async () => (await words(ben)) === (await words(plain))).toBe(true);
});

test("when the server goes away during a solo game, the game stays, and a missing part comes once it is back", async ({
  night,
}) => {
  await night.begin();
  const page = await night.device();
  await playNow(night, page);
  // An empty log has one line too, and the bots must have come before the server goes.
  await playUntilLogged(page, 1, 3);
  await night.server.stop();
  await button(page, "Hint").click();
  await expect(page.getByText("could not be loaded").first()).toBeVisible();
  expect((await cardsOf(page)).length).toBeGreaterThan(0);
  await night.server.start();
  await expect(page.getByRole("complementary", { name: "Coach" })).toContainText(
    /to go out|no set needs|No cards left/,
  );
  expect(await wasNeverReloaded(page)).toBe(true);
});

test("every file may fail once: English stands in for German, and the game and its bots still come", async ({
  night,
}) => {
  await night.begin();
  const page = await night.device({ locale: "de-DE" });
  const failed = new Set();
  let german = false;
  await page.context().route("**/assets/*", (route) => {
    const file = route.request().url().split("/").at(-1);
    if (/^(de|first)-/.test(file) && !german) return route.abort();
    if (failed.has(file) || !/^(solo|easy|Moments)/.test(file)) return route.continue();
    failed.add(file);
    return route.abort();
  });
  await playNow(night, page);
  await playUntilLogged(page, 1, 8);
  expect([...failed].join()).toMatch(/solo-bots\.worker/);
  german = true;
  await expect(page.getByRole("region", { name: "Deine Karten" })).toBeVisible();
  expect(await wasNeverReloaded(page)).toBe(true);
});

test("a browser that is too old gets a plain notice", async ({ night }) => {
  await night.begin();
  const lacking = await night.device();
  await lacking.addInitScript(() => delete Intl.Segmenter);
  const unparsing = await night.device();
  await unparsing.route("**/assets/*.js", (route) => route.abort());
  for (const page of [lacking, unparsing]) {
    await page.goto(night.url);
    await expect(page.getByRole("alert")).toContainText(/Safari 16\.4.*a cable or by casting/s);
  }
});
