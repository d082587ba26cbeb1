import { readFileSync } from "node:fs";
import { Evening } from "../test/support/evening.ts";
import { CODE, expect, test } from "./support/night.ts";
import { button, playSet } from "./support/play.ts";
import { atTheLead } from "./support/scenes.ts";

test("on plain http a guest who has only tapped Join stays lit, and hears and feels their turn", async ({
  night,
}) => {
  await night.begin(new Evening(["Ada"]));
  const [ada, ben] = [await night.seat("Ada"), await night.device()];
  await ben.addInitScript(() => {
    // As on an iPhone, sound starts only when it is asked for during a tap.
    const Audio = AudioContext;
    window.AudioContext = class extends Audio {
      get state() {
        return this.allowed ? "running" : "suspended";
      }
      async resume() {
        this.allowed ||= window.event?.type === "click";
      }
    };
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(this.frequency.value);
      start.call(this, when);
    };
    navigator.vibrate = (ms) => !!Object.assign(window, { buzzed: ms });
  });
  await ben.goto(night.invitation);
  await ben.getByRole("textbox", { name: "Your name" }).fill("Ben");
  await button(ben, "Join the table").click();
  const light = ben.locator("video");
  await expect
    .poll(() => light.evaluate((video) => [video.paused, video.videoWidth, video.srcObject.getAudioTracks()]))
    .toEqual([false, 2, []]);
  await button(ada, "Start").click();
  await expect.poll(() => ben.evaluate("window.buzzed")).toBeGreaterThan(100);
  expect(await ben.evaluate("window.notes")).toContain(784);
  await ben.goto(`${night.url}/#/`);
  await expect(light).toHaveCount(0);
});

/** Takes away the built-ins that came after Chromium 94, by MDN's compatibility data. */
function age(): void {
  const lacks = [
    [Array.prototype, "toSorted toReversed toSpliced with findLast findLastIndex"],
    [Object.getPrototypeOf(Int8Array.prototype), "toSorted toReversed with findLast findLastIndex"],
    [
      Set.prototype,
      "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom",
    ],
    [
      Object.getPrototypeOf(Object.getPrototypeOf([].values())),
      "map filter flatMap take drop toArray some every find reduce forEach",
    ],
    [String.prototype, "isWellFormed toWellFormed"],
    [Array, "fromAsync"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Promise, "withResolvers try"],
    [URL, "canParse parse"],
    [AbortSignal, "timeout any"],
    [Intl, "DurationFormat supportedValuesOf"],
    [Element.prototype, "checkVisibility"],
    [HTMLElement.prototype, "popover showPopover hidePopover togglePopover inert"],
    [Document.prototype, "startViewTransition"],
    [CanvasRenderingContext2D.prototype, "roundRect reset"],
    [window, "structuredClone reportError Iterator"],
  ];
  for (const [owner, names] of lacks) for (const name of names.split(" ")) delete owner[name];
}

test("a TV with Chromium 94's built-ins and styles shows the table as a new browser does", async ({
  night,
}) => {
  const newerStyles =
    /@layer|:has\(|[;{](translate|rotate|scale):|\d[dsl]v[hw]|color-mix\(|light-dark\(|subgrid|@media[^{]*[<>]|[{}]&/g;
  expect(readFileSync("dist/web/older.css", "utf8").match(newerStyles)).toBeNull();

  await night.begin(atTheLead([[9, 12], [3]]));
  const ada = await night.seat("Ada");
  const large = { viewport: { width: 1920, height: 1080 }, reducedMotion: "reduce" };
  const [tv, laptop] = [await night.device(large), await night.device(large)];
  const fetched = [];
  laptop.on("request", (request) => fetched.push(request.url()));
  await laptop.goto(`${night.invitation}/screen`);
  await tv.addInitScript(age);
  await tv.goto(night.url);
  await tv.getByRole("textbox").fill(CODE);
  await tv.keyboard.press("Enter");
  await tv.getByRole("link", { name: "Use as the shared screen" }).click();

  await playSet(ada, 12);
  const layout = (page) =>
    page.locator(".seat, .board .card, .shared-side > *").evaluateAll((parts) =>
      parts.map((part) => {
        const { x, y, width } = part.getBoundingClientRect();
        return [...[x, y, width].map(Math.round), getComputedStyle(part).color];
      }),
    );
  for (const page of [tv, laptop]) await expect(page.locator(".shared-prompt")).toContainText("Ben");
  await expect(async () => expect(await layout(tv)).toEqual(await layout(laptop))).toPass();
  expect((await layout(tv)).length).toBeGreaterThan(3);
  await playSet(await night.seat("Ben"), 3);
  await expect(tv.locator(".coronation")).toBeVisible();
  await expect(tv.locator(".board-room")).toBeHidden();
  expect(fetched.filter((url) => /older/i.test(url))).toEqual([]);
});
