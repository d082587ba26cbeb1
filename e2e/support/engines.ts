import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "../../scripts/chromium.js";
import { freePort } from "../../test/support/server.ts";

const PHONE = { width: 390, height: 844 };

/** The least that a journey needs of a browser which Playwright can't drive. */
export interface Engine {
  /** A name for loopback that makes no secure context, just as on a home network. */
  host: string;
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  run(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

/** Null where the browser is not installed. */
export async function startFirefox(): Promise<Engine | null> {
  const executablePath = findProgram("firefox-esr", "firefox");
  if (!executablePath) return null;
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: PHONE,
    extraPrefsFirefox: { "network.dns.localDomains": "dalmuti.test", "network.proxy.type": 0 },
  });
  const page = await browser.newPage();
  return {
    host: "dalmuti.test",
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export async function startWebKit(): Promise<Engine | null> {
  const libraries = existsSync("/usr/lib") ? readdirSync("/usr/lib") : [];
  const binary = libraries.map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
  if (!binary || !findProgram("WebKitWebDriver") || !findProgram("xvfb-run")) return null;

  // The toolbar would keep the window wider than a phone.
  const home = mkdtempSync(join(tmpdir(), "dalmuti-webkit-"));
  mkdirSync(join(home, "gtk-3.0"));
  writeFileSync(join(home, "gtk-3.0/gtk.css"), "*{padding:0;margin:0;min-width:0}");
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`],
    {
      env: {
        PATH: process.env.PATH,
        HOME: home,
        XDG_CONFIG_HOME: home,
        LANG: "en_US.UTF-8",
        // A session bus would start desktop services, which mount a folder in the home.
        DBUS_SESSION_BUS_ADDRESS: "disabled:",
      },
      stdio: "ignore",
      detached: true,
    },
  );
  const stop = async (): Promise<void> => {
    process.kill(-driver.pid!);
    await once(driver, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  let session = "";
  async function ask(path: string, body?: object, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      signal: AbortSignal.timeout(30_000),
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => ask("/status")).toPass({ timeout: 30_000 });
    const alwaysMatch = {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { binary, args: ["--automation"] },
    };
    session = `/session/${(await ask("/session", { capabilities: { alwaysMatch } })).sessionId}`;
    await ask("/window/rect", PHONE);
  } catch (error) {
    await stop();
    throw error;
  }
  const act = (type: string, actions: object[]) =>
    ask("/actions", { actions: [{ type, id: type, actions }] });
  return {
    host: "[::ffff:7f00:1]",
    goto: (url) => ask("/url", { url }),
    reload: () => ask("/refresh", {}),
    run: (expression) => ask("/execute/sync", { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from(await ask("/screenshot"), "base64"),
    close: () => ask("", undefined, "DELETE").finally(stop),
  };
}

/** Someone at one of those browsers. */
export class Visitor {
  readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  evaluate<Argument>(inPage: (argument: Argument) => unknown, argument?: Argument): Promise<unknown> {
    return this.engine.run(`(${inPage})(${inspect(argument, { depth: null })})`);
  }

  /** As Playwright's, so that the helpers which play a hand work here too. */
  async waitForFunction<Argument>(
    inPage: (argument: Argument) => unknown,
    argument?: Argument,
  ): Promise<void> {
    await expect
      .poll(() => this.evaluate(inPage, argument), { intervals: [60], timeout: 150_000 })
      .toBeTruthy();
  }

  text(): Promise<unknown> {
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
    return this.evaluate(() => document.body.innerText);
  }

  async sees(text: RegExp): Promise<void> {
    await expect.poll(() => this.text(), { intervals: [100] }).toMatch(text);
  }

  /** Taps the control of that name with the pointer, once it has come to rest and nothing covers it. */
  async taps(name: RegExp): Promise<void> {
    let point: unknown;
    await expect(async () => {
      const before = point;
      point = await this.evaluate((pattern) => {
        if (document.fonts.status === "loading") return null;
        for (const control of document.querySelectorAll("button, a, input, summary")) {
          const label = control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent;
          if (!new RegExp(pattern).test(label.trim()) || control.matches(":disabled, [aria-disabled=true]"))
            continue;
          control.scrollIntoView({ block: "nearest" });
          const { x, y, width, height } = control.getBoundingClientRect();
          const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
          if (control.contains(document.elementFromPoint(...middle))) return middle;
        }
        return null;
      }, name.source);
      expect(point, `a control named ${name}`).toBeTruthy();
      expect(point).toEqual(before);
    }).toPass({ intervals: [200], timeout: 30_000 });
    await this.engine.click(...point);
  }
}
