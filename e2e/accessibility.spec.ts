import { dealWithJesters, Evening } from "../test/support/evening.ts";
import { expect, test } from "./support/night.ts";
import { button, openMenu } from "./support/play.ts";
import { expectAccessible } from "./support/site.ts";

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on the pages, in ${colorScheme}`, async ({ night }) => {
    await night.begin(new Evening(["Ada"], { bots: 1 }));
    const page = await night.device({ colorScheme });
    for (const [address, text] of [
      ["", "Play now"],
      ["rules", "Playing a round"],
      ["strategy", "Worst first"],
      ["credits", "Emblems"],
      ["print", "Nine sheets"],
      ["table/KW7F4X", "invites you"],
      ["table/KW7F4X/screen", "Waiting for Ada"],
    ]) {
      await page.goto(`${night.url}/#/${address}`);
      await expect(page.getByText(text).first()).toBeVisible();
      await expectAccessible(page);
    }
    await expectAccessible(await night.seat("Ada", { colorScheme }));
  });

  test(`axe finds nothing at the table, in ${colorScheme}`, async ({ night }) => {
    const settings = { scoring: "standard", coverSeconds: null };
    await night.begin(
      new Evening(["Ada", "Ben"], { bots: 4, settings }).deal(dealWithJesters(6, 0)).playUntil("tax"),
    );
    const viewport = colorScheme === "light" ? { width: 360, height: 640 } : { width: 1366, height: 768 };
    const ada = await night.seat("Ada", { colorScheme, viewport });
    await button(ada, /^Jester/).click();
    await button(ada, "Chat").click();
    await expectAccessible(ada);
    for (const section of ["This table", "Me"]) {
      await openMenu(ada, section);
      await expectAccessible(ada);
      await ada.keyboard.press("Escape");
    }
    await ada.goto(`${night.invitation}/screen`);
    await expect(ada.getByText("Waiting for Ada and Ben")).toBeVisible();
    await expectAccessible(ada);
  });

  test(`axe finds nothing between hands, in ${colorScheme}`, async ({ night }) => {
    await night.begin(
      new Evening(["Ada"], { bots: 11, settings: { scoring: "standard" } }).deal().playUntil("over"),
    );
    const ada = await night.seat("Ada", { colorScheme });
    await expect(button(ada, "Look back")).toBeVisible();
    await expectAccessible(ada);
    await button(ada, "Standings").click();
    await ada.getByText("Ranks after hand 1").waitFor();
    await expectAccessible(ada);
  });
}
