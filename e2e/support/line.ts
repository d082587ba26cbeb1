import type { Page } from "@playwright/test";

/** The network between a page and its server, which a test can slow, silence or listen to. */
export class Line {
  lagMs = 0;
  silent = false;
  /** The commands that the page has sent. */
  readonly commands: { type: string; prompt?: string }[] = [];
  rewrite = (message: string): string => message;

  readonly attach = (page: Page): Promise<void> =>
    page.routeWebSocket(/socket\.io/, (browser) => {
      const server = browser.connectToServer();
      // A connection that has lost a message never recovers.
      let broken = false;
      const isUp = (): boolean => {
        broken ||= this.silent;
        return !broken;
      };
      server.onMessage((message) => isUp() && browser.send(this.rewrite(String(message))));
      browser.onMessage((message) => {
        const json = /^\d+(\["command".*)/.exec(String(message))?.[1];
        if (json) this.commands.push(JSON.parse(json)[1].command);
        if (isUp()) setTimeout(() => server.send(message), this.lagMs);
      });
    });
}
