import { readFileSync } from "node:fs";
import { Evening } from "../test/support/evening.ts";
import { expect, test } from "./support/night.ts";
import { button, handOf, openMenu } from "./support/play.ts";
import { expectAccessible } from "./support/site.ts";

test("after two scored games with friends, each game keeps its own points, and a second try keeps my place", async ({
  night,
}) => {
  const evening = new Evening(["Ada", "Ben", "Cleo"], {
    bots: 1,
    settings: { scoring: "standard", hands: 2 },
  });
  evening.does("Ada", { type: "start" });
  for (let hand = 0; hand < 4; hand++) evening.playUntil("play").playUntil("over");
  const { games } = evening.sees().room;
  await night.begin(evening);
  const ben = await night.seat("Ben", { viewport: { width: 640, height: 360 } });
  await openMenu(ben, "Look back");
  const past = ben.getByRole("dialog", { name: "Look back" });

  await expect(past.locator(".honours li")).toHaveCount(4);
  const named = (title) => past.locator(".honours li", { hasText: title });
  const [earlier, last] = games.map(({ winners }) => winners);
  await expect(named("Champion")).toHaveCount(last.length);
  await expect(named("Earlier winner")).toHaveCount(earlier.filter((id) => !last.includes(id)).length);
  const byPoints = games[1].standings.map(({ name }) => name);
  const isBot = (name) => Number(evening.person(name).bot !== null);
  await expect(past.locator(".honours .name")).toHaveText(byPoints.toSorted((a, b) => isBot(a) - isBot(b)));
  await past.getByText(/^Game 1: /).click();
  await expect(past.locator(".standings li")).toHaveText(
    games
      .toReversed()
      .flatMap(({ standings }) => standings.map(({ name, points }) => new RegExp(`${name} ${points} point`))),
  );
  await past.getByText("How often is our throne kept?").click();
  const kept = evening.finished.filter(({ summary }) => summary.finished[0] === 0).length;
  await expect(past.getByText(`The throne was kept in ${kept} of 4 hands: too few hands`)).toBeVisible();
  await expectAccessible(ben);
  const saving = ben.waitForEvent("download");
  await button(past, "Download the whole evening").click();
  const lines = readFileSync(await (await saving).path(), "utf8")
    .trim()
    .split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual(evening.finished.map(({ record }) => record));

  await past.getByText("Every hand’s result").click();
  await button(past, "Replay hand 2").click();
  await expect(past.getByRole("heading", { name: "Hand 2" })).toBeVisible();
  await expect(past.locator(".open-hands .name")).toHaveText(evening.finished[1].record.players);
  await expect(button(past, "Next move")).toBeInViewport();
  await expect(past.locator(".open-hands li").first()).toBeInViewport({ ratio: 0.5 });

  await past.getByLabel("The coach").click();
  await expect(past.getByText(/Places given away: \d/)).toBeVisible({ timeout: 60_000 });
  await past.getByText("Every choice").click();
  const opening = ben.context().waitForEvent("page");
  await past.getByRole("link", { name: "Try again from here" }).first().click();
  const again = await opening;
  await expect(again.getByText("Last time, the choice was to")).toBeVisible();
  await expect(handOf(again)).toBeVisible();
  await expect(again.locator(".seat-own .name")).toHaveText("Ben");
  await expect(ben).toHaveURL(night.invitation);
});
