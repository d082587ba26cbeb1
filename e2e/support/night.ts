import { type Browser, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import type { Evening } from "../../test/support/evening.ts";
import { seedTable, tokenOf } from "../../test/support/seed.ts";
import { ServerProcess } from "../../test/support/server.ts";

export { expect };

export const CODE = "KW7F4X";

/** A game night: the built server, and a browser for each device. */
export class Night {
  readonly server = new ServerProcess();
  readonly faults: string[] = [];
  readonly #browser: Browser;
  readonly #pages: Page[] = [];

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  get url(): string {
    return `http://dalmuti.test:${this.server.port}`;
  }

  get invitation(): string {
    return `${this.url}/#/table/${CODE}`;
  }

  /** Starts the server, with an evening so far at the table `CODE` if one is given. */
  async begin(evening?: Evening): Promise<void> {
    if (evening) await seedTable(this.server, CODE, evening);
    await this.server.start();
  }

  /** A phone with empty storage. */
  async device(options: BrowserContextOptions = {}): Promise<Page> {
    const context = await this.#browser.newContext({
      viewport: { width: 390, height: 844 },
      locale: "en-US",
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(30_000);
    context.on("weberror", (fault) => this.faults.push(fault.error().stack ?? ""));
    context.on("console", (line) => {
      if (line.text().includes("Content Security Policy")) this.faults.push(line.text());
    });
    this.#pages.push(await context.newPage());
    return this.#pages.at(-1)!;
  }

  /** The phone of someone in the seeded evening, open at the table. */
  async seat(
    name: string,
    options: BrowserContextOptions = {},
    before?: (page: Page) => unknown,
  ): Promise<Page> {
    const token = { name: `dalmuti:token/${CODE}:1`, value: JSON.stringify(tokenOf(name)) };
    const storageState = { cookies: [], origins: [{ origin: this.url, localStorage: [token] }] };
    const page = await this.device({ storageState, ...options });
    await before?.(page);
    await page.goto(this.invitation);
    await page.locator(".game, .lobby, .door").waitFor();
    return page;
  }

  async end(): Promise<void> {
    await Promise.all(this.#pages.map((page) => page.context().close()));
    await this.server.remove();
  }
}

/** An uncaught error or a breach of the content security policy, on any device, fails the test. */
export const test = base.extend<{ night: Night }>({
  night: async ({ browser }, use) => {
    const night = new Night(browser);
    await use(night);
    await night.end();
    expect(night.faults).toEqual([]);
  },
});
