import { fileURLToPath } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import fastifyStatic from "@fastify/static";
import { test as base, expect, type Page } from "@playwright/test";
import fastify from "fastify";

export { expect };

const BUILT_SITE = fileURLToPath(new URL("../../dist/web", import.meta.url));

export interface Site {
  /** Ends in a slash. */
  url: string;
  close(): Promise<void>;
}

/** Serves a folder as any static host would, under a sub-path and a strict content security policy. */
export async function hostSite(root = BUILT_SITE): Promise<Site> {
  const host = fastify({ forceCloseConnections: true });
  host.addHook("onRequest", async (_, reply) => {
    reply.header(
      "content-security-policy",
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:",
    );
  });
  await host.register(fastifyStatic, { root, prefix: "/games/dalmuti/" });
  const origin = await host.listen({ port: 0, host: "127.0.0.1" });
  return { url: `${origin}/games/dalmuti/`, close: () => host.close() };
}

/** Tests of the built site with no game server: `page.goto("#/rules")`. An uncaught error fails the test. */
export const test = base.extend<object, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await hostSite();
      await use(site.url);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  serviceWorkers: "block",
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Fails unless axe finds the page as it stands to meet WCAG 2.2 AA. */
export async function expectAccessible(page: Page): Promise<void> {
  // Colours halfway through a fade are not the ones that people read.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      const end = Number(animation.effect?.getComputedTiming().endTime);
      if (end < 2000) animation.finish();
    }
  });
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(faults).toEqual([]);
}
