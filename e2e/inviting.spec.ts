import { create } from "qrcode";
import { Evening } from "../test/support/evening.ts";
import { Line } from "./support/line.ts";
import { CODE, expect, test } from "./support/night.ts";
import { button } from "./support/play.ts";

test("names and chat are shown as text, or refused with the reason", async ({ night }) => {
  await night.begin(new Evening(["달무티", "👨‍👩‍👧‍👦", "ليلى"]));
  const guest = await night.device();
  await guest.goto(night.invitation);
  const join = async (name) => {
    await guest.getByRole("textbox", { name: "Your name" }).fill(name);
    await button(guest, "Join the table").click();
  };
  for (const [name, reason] of [
    ["\u200b\u3164", "visible"],
    [" 달무티".normalize("NFD"), "already"],
    ["x".repeat(21), "20"],
  ]) {
    await join(name);
    await expect(guest.getByRole("alert")).toContainText(reason);
  }
  await join("<b>x</b>");
  await expect(guest.locator(".people .name")).toHaveText(["달무티", "👨‍👩‍👧‍👦", "ليلى", "<b>x</b>"]);
  await button(guest, "Chat").click();
  await guest.getByRole("textbox", { name: "Message" }).fill("<img src=x> {{name}} $t(hand)");
  await button(guest, "Send").click();
  await expect(guest.getByRole("log")).toHaveText("<b>x</b> <img src=x> {{name}} $t(hand)");
});

test("a code joins however it is typed, and a wrong one says so", async ({ night }) => {
  await night.begin(new Evening(["Ada"]));
  const guest = await night.device();
  for (const [typed, outcome] of [
    [" kw7 f4x ", "Ada invites you"],
    [`Join us: ${night.invitation}`, "Ada invites you"],
    ["KW7F4W", "There is no table with the code KW7F4W"],
    ["hello", "That isn’t a table code"],
  ]) {
    await guest.goto(`${night.url}/#/`);
    await guest.getByRole("textbox", { name: "Table code" }).fill(typed);
    await button(guest, "Join").click();
    await expect(guest.getByText(outcome)).toBeVisible();
  }
});

test("the invitation copies on plain http", async ({ night }) => {
  await night.begin(new Evening(["Ada"]));
  const ada = await night.seat("Ada");
  expect(await ada.evaluate(() => isSecureContext)).toBe(false);
  await button(ada, "Copy link").click();
  await button(ada, "Chat").click();
  await ada.getByRole("textbox", { name: "Message" }).press("ControlOrMeta+V");
  await expect(ada.getByRole("textbox", { name: "Message" })).toHaveValue(night.invitation);
});

test("on localhost, link and QR code carry the address that the server has on the network", async ({
  night,
}) => {
  await night.begin(new Evening(["Ada"]));
  // The tests' server listens on loopback alone, so its greeting is given the address that a laptop's would have.
  const line = new Line();
  line.rewrite = (message) => message.replace('"publicUrl":null', '"publicUrl":"http://192.168.1.20:8012"');
  const laptop = await night.device();
  await line.attach(laptop);
  await laptop.goto(`http://localhost:${night.server.port}/#/table/${CODE}/watch`);
  const link = `http://192.168.1.20:8012/#/table/${CODE}`;
  await expect(laptop.getByLabel("Invitation link")).toHaveValue(link);
  const squares = (await laptop.locator(".qr-code path").getAttribute("d")).match(/M\d+ \d+/g);
  const { size, data } = create(link).modules;
  expect(squares).toEqual(
    [...data].flatMap((dark, i) => (dark ? `M${3 + (i % size)} ${3 + Math.floor(i / size)}` : [])),
  );
});

test("house rules set in the lobby are seen by all, and chores and scoring then run the hand", async ({
  night,
}) => {
  await night.begin(new Evening(["Ada", "Ben"]));
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben", { locale: "de-DE" })];
  await ada.locator("summary", { hasText: "House rules" }).click();
  for (const choice of ["Fewest moves", "No 11s or 12s", "Points"])
    await ada.getByLabel(choice, { exact: true }).click();
  await ada.getByRole("switch", { name: "Chores" }).click();
  await expect(ben.locator(".house-tags li")).toHaveCount(4);
  await button(ada, "Start").click();
  await expect(ben.getByRole("heading", { name: "Partie 1" })).toBeVisible();
  await button(ada, "4 house rules").click();
  await expect(ada.getByRole("dialog")).toContainText("Fewest moves");
  await button(ada, "Close").click();
  const adaDeals = await ada.locator(".seat-own.seat-greater-peon").isVisible();
  await (adaDeals ? button(ada, "Deal") : button(ben, "Geben")).click();
  await expect(ada.locator(".seat-count")).toHaveText(["29", "28"]);
});
