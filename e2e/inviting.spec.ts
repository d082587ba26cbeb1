import { create } from "qrcode";
import { StandIn } from "../test/support/cloudflared.ts";
import { Evening } from "../test/support/evening.ts";
import { Line } from "./support/line.ts";
import { CODE, expect, test } from "./support/night.ts";
import { button, openSingleRules } from "./support/play.ts";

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
    [`Table ${CODE}`, "Ada invites you"],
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

test("on localhost, link and QR code carry the server's address on the network, or the one picked, and follow it", async ({
  night,
}) => {
  await night.begin(new Evening(["Ada"]));
  // The tests' server listens on loopback alone, so its greeting is given the address that a laptop's would have.
  const line = new Line();
  const addresses = [
    { url: "http://192.168.1.20:8012", adapter: "Wi-Fi" },
    { url: "http://192.168.56.1:8012", adapter: "Ethernet 2" },
  ];
  line.rewrite = (message) =>
    message
      .replace('"publicUrl":null', `"publicUrl":"${addresses[0].url}"`)
      .replace('"addresses":[]', `"addresses":${JSON.stringify(addresses)}`);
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

  await button(laptop, "Can’t connect?").click();
  await expect(laptop.getByRole("dialog")).toContainText("firewall");
  await laptop.getByLabel("Address in the invitation").selectOption("Ethernet 2");
  await expect(laptop.getByLabel("Invitation link")).toHaveValue(`${addresses[1].url}/#/table/${CODE}`);
  addresses[1].url = "http://10.0.0.23:8012";
  await night.server.stop();
  await night.server.start();
  await expect(laptop.getByLabel("Invitation link")).toHaveValue(`http://10.0.0.23:8012/#/table/${CODE}`);
});

test("a host whom nobody has joined in a minute is told what their system does to phones, until one arrives", async ({
  night,
}) => {
  await night.begin(new Evening(["Ada"]));
  const line = new Line();
  line.rewrite = (message) =>
    message.replace(/"firewall":(null|{.*?})/, '"firewall":{"system":"windows","program":"Dalmuti"}');
  const ada = await night.seat("Ada", {}, async (page) => {
    await page.clock.install();
    await line.attach(page);
  });
  await expect(ada.getByLabel("Invitation link")).toBeVisible();
  const advice = ada.getByRole("status").filter({ hasText: "Can nobody get in?" });
  await ada.clock.fastForward(20_000);
  await expect(advice).toBeHidden();
  await ada.clock.fastForward(41_000);
  await expect(advice).toContainText("Private network");
  await night.seat("Ben").then(async (ben) => {
    await ben.getByRole("textbox", { name: "Your name" }).fill("Ben");
    await button(ben, "Join the table").click();
  });
  await expect(advice).toBeHidden();
});

test("house rules set in the lobby are seen by all, and chores and scoring then run the hand", async ({
  night,
}) => {
  await night.begin(new Evening(["Ada", "Ben"]));
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben", { locale: "de-DE" })];
  await openSingleRules(ada);
  for (const choice of ["Fewest moves", "No 11s or 12s", "Points"])
    await ada.getByLabel(choice, { exact: true }).click();
  await ada.getByRole("switch", { name: "Chores" }).click();
  await expect(ben.getByRole("main")).toContainText(
    /gilt heute, dass die 11er und 12er fehlen, .* Abräumen tippt/,
  );
  const screen = await night.device({ viewport: { width: 1920, height: 1080 } });
  await screen.goto(`${night.invitation}/screen`);
  await expect(screen.locator(".house-tags li")).toHaveCount(4);
  const sizes = await screen
    .getByText(/\S/)
    .evaluateAll((texts) => texts.map((text) => Number.parseFloat(getComputedStyle(text).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(24);
  await screen.close();
  await button(ada, "Start").click();
  await expect(ben.getByRole("heading", { name: "Partie 1" })).toBeVisible();
  await button(ada, "This hand’s log").click();
  await expect(ada.getByRole("dialog")).toContainText("Fewest moves");
  await button(ada, "Close").click();
  const adaDeals = await ada.locator(".seat-own.seat-greater-peon").isVisible();
  await (adaDeals ? button(ada, "Deal") : button(ben, "Geben")).click();
  await expect(ada.locator(".seat-count")).toHaveText(["29", "28"]);
});

test("only whoever started the server opens it to the internet, after a warning, and sees when that is down", async ({
  night,
}) => {
  const cloudflared = new StandIn();
  Object.assign(night.server.env, cloudflared.env);
  await night.begin(new Evening(["Ada", "Ben"]));
  const ada = await night.seat("Ada");
  await button(ada, "Invite someone far away").click();
  await expect(ada.getByText("Only the computer that runs Dalmuti")).toBeVisible();
  await expect(button(ada, "Open to the internet")).toBeHidden();

  await expect.poll(() => night.server.output).toContain("#/owner/");
  await ada.goto(`${night.url}/#/owner/${night.server.ownerKey}`);
  await ada.getByRole("link", { name: /^Table/ }).click();
  await button(ada, "Invite someone far away").click();
  await expect(ada.getByText("This opens the game on this computer to the internet")).toBeVisible();
  await button(ada, "Open to the internet").click();
  await expect(ada.getByLabel("Link for someone far away")).toHaveValue(`${cloudflared.url}/#/table/${CODE}`);
  await expect(ada.getByLabel("Invitation link")).toHaveValue(night.invitation);
  await cloudflared.drop();
  await expect(ada.getByText("trying to come back at the same address")).toBeVisible();
  await button(ada, "Close to the internet").click();
  await button(ada, "Cut them off").click();
  await expect(button(ada, "Open to the internet")).toBeVisible();

  cloudflared.uninstall();
  await button(ada, "Open to the internet").click();
  await expect(ada.getByRole("link", { name: "Download cloudflared" })).toHaveAttribute("href", /linux/);
  cloudflared.install();
  await expect(ada.getByLabel("Link for someone far away")).toBeVisible();
  await button(ada, "Close").click();

  // In the middle of a hand, Cloudflare forgets the tunnel that Ben came through.
  const ben = await night.seat("Ben");
  await button(ada, "Start").click();
  await ada.locator(".game").waitFor();
  await ben.close();
  await cloudflared.expire();

  await button(ada, "New link").click();
  await expect(ada.getByRole("dialog")).toContainText("The old link has stopped working. Send this one");
  await button(ada, "Close").click();
  await expect(button(ada, "New link")).toBeHidden();
  cloudflared.remove();
});

test("a server with a password asks the host for it, and no guest", async ({ night }) => {
  night.server.env.DALMUTI_PASSWORD = "open sesame";
  await night.begin();
  const [host, guest] = [await night.device(), await night.device()];
  await host.goto(night.url);
  await button(host, "Host a table").click();
  const password = host.getByLabel("Password for making tables");
  await password.fill("guess");
  await button(host, "Open").click();
  await expect(host.getByRole("alert")).toContainText("password");
  await password.fill("open sesame");
  await button(host, "Open").click();
  await guest.goto(await host.getByLabel("Invitation link").inputValue());
  await guest.getByRole("textbox", { name: "Your name" }).fill("Ben");
  await button(guest, "Join the table").click();
  await expect(host.locator(".people li")).toHaveCount(2);
});
