import { expect, test } from "./support/night.ts";
import { button, playSet } from "./support/play.ts";
import { atTheLead, THREE_HANDS } from "./support/scenes.ts";

test("a double tap on Pass is one pass, however late a busy page gets to its second half", async ({
  night,
}) => {
  await night.begin(atTheLead(THREE_HANDS));
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben"), await night.seat("Cleo")];
  await playSet(ada, 12);
  await expect(ben.locator(".status")).toContainText("Your turn");
  const pass = button(ben, "Pass");
  const { x, y } = await pass.boundingBox();
  const input = await ben.context().newCDPSession(ben);
  async function tapAt(ms) {
    const tap = { x: x + 20, y: y + 20, button: "left", clickCount: 1, timestamp: ms / 1000 };
    for (const type of ["mousePressed", "mouseReleased"])
      await input.send("Input.dispatchMouseEvent", { type, ...tap });
  }
  const first = Date.now();
  await tapAt(first);
  await expect(pass).toHaveAttribute("aria-pressed", "false");
  // This waits until nothing covers the button.
  await pass.hover({ position: { x: 20, y: 20 } });
  await tapAt(first + 150);
  await ben.evaluate(() => new Promise(requestAnimationFrame));
  await expect(pass).toHaveAttribute("aria-pressed", "false");
  await tapAt(first + 700);
  await expect(pass).toHaveAttribute("aria-pressed", "true");
});

test("the keys work on AZERTY and on a Korean layout, where a second press is ignored too", async ({
  night,
}) => {
  await night.begin(atTheLead(THREE_HANDS));
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben"), await night.seat("Cleo")];
  async function press(page, key, code, ms = Date.now()) {
    const input = await page.context().newCDPSession(page);
    await input.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, timestamp: ms / 1000 });
  }
  await expect(ada.locator(".status")).toContainText("Your turn");
  const typed = Date.now();
  await press(ada, "&", "Digit1", typed);
  await press(ada, "é", "Digit2", typed + 200);
  await expect(button(ada, /^12,/)).toHaveAttribute("aria-pressed", "true");
  await ada.keyboard.press("Enter");
  await expect(ben.locator(".status")).toContainText("Your turn");
  const first = Date.now();
  await press(ben, "ㅔ", "KeyP", first);
  await expect(button(ben, "Pass")).toHaveAttribute("aria-pressed", "false");
  await press(ben, "ㅔ", "KeyP", first + 150);
  await ben.evaluate(() => new Promise(requestAnimationFrame));
  await expect(button(ben, "Pass")).toHaveAttribute("aria-pressed", "false");
});
