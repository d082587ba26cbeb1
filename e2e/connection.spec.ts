import { Evening } from "../test/support/evening.ts";
import { Line } from "./support/line.ts";
import { expect, test } from "./support/night.ts";
import { button, cardsOf, ranksOf } from "./support/play.ts";
import { atTheLead, THREE_HANDS } from "./support/scenes.ts";

test("silent loss of traffic is noticed within ten seconds of the page's clock, and made up", async ({
  night,
}) => {
  await night.begin(atTheLead(THREE_HANDS));
  const line = new Line();
  const ben = await night.seat("Ben", {}, (page) => Promise.all([line.attach(page), page.clock.install()]));
  const ada = await night.seat("Ada");
  await ben.evaluate(() => Object.assign(window, { neverReloaded: true }));
  line.silent = true;
  await button(ada, /^12,/).click();
  await button(ada, "Play").click();
  await expect(ranksOf(ada)).toHaveCount(2);
  await ben.clock.runFor(9900);
  expect(await ben.getByText("Connection lost").isVisible()).toBe(true);
  line.silent = false;
  await ben.clock.runFor(15_000);
  await expect(ben.getByText("Your turn: beat a 12, or pass").first()).toBeVisible();
  expect(await ben.evaluate(() => "neverReloaded" in window)).toBe(true);
});

test("three taps under lag make one move, and none reaches the next prompt", async ({ night }) => {
  const evening = atTheLead(
    [
      [3, 9, 12],
      [8, 10, 11],
    ],
    {},
    1,
  );
  evening.does("Ada", { type: "play", cards: [12] });
  await night.begin(evening);
  const line = new Line();
  const ada = await night.seat("Ada", {}, line.attach);
  await expect(button(ada, "Pass")).toBeEnabled();
  line.lagMs = 3000;
  await button(ada, "Pass").click({ clickCount: 3, delay: 200 });
  await expect(ada.getByText("Your turn: beat a 10, or pass").first()).toBeVisible();
  expect(line.commands.map(({ type }) => type)).toEqual(["pass"]);
});

test("a gift chosen while the server is down goes through after its restart", async ({ night }) => {
  await night.begin(new Evening(["Ada", "Ben"]).deal(THREE_HANDS.slice(0, 2)).playUntil("tax"));
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben")];
  await night.server.stop("SIGKILL");
  await button(ada, /^9,/).dblclick();
  await button(ada, "Give").click();
  await night.server.start();
  await expect(ben.getByText("You gave a 3 and a 7, and received two 9s.").first()).toBeVisible();
});

test("a page that meets a newer server reloads itself into the same seat", async ({ night }) => {
  await night.begin(atTheLead(THREE_HANDS));
  const line = new Line();
  const ada = await night.seat("Ada", {}, line.attach);
  const cards = await cardsOf(ada);
  const unchanged = line.rewrite;
  line.rewrite = (message) => {
    if (message.includes('"hello"')) line.rewrite = unchanged;
    return message.replace(/"protocol":\d+/, '"protocol":999');
  };
  const reloaded = ada.waitForEvent("load");
  await night.server.stop("SIGTERM");
  await night.server.start();
  await reloaded;
  expect(await cardsOf(ada)).toEqual(cards);
});

test("a page whose line drops comes back with one connection", async ({ night }) => {
  await night.begin(atTheLead(THREE_HANDS));
  const lines = [];
  const ada = await night.seat("Ada", {}, (page) =>
    page.routeWebSocket(/socket\.io/, (browser) => lines.push(browser) && browser.connectToServer()),
  );
  const asked = [];
  ada.on("request", (request) => /api\/|socket\.io/.test(request.url()) && asked.push(request.url()));
  await lines[0].close();
  await expect.poll(() => lines.length).toBe(2);
  await expect(ada.getByText("Connection lost")).toBeHidden();
  expect(asked).toEqual([]);
});
