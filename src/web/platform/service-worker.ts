import { clientsClaim } from "workbox-core";
import { addRoute, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkOnly } from "workbox-strategies";

declare const self: {
  __WB_MANIFEST: Parameters<typeof precache>[0];
  registration: { scope: string };
  skipWaiting(): Promise<void>;
};

const { scope } = self.registration;
const network = new NetworkOnly({ networkTimeoutSeconds: 4 });

precache(self.__WB_MANIFEST);

// The page itself comes from the network whenever that answers, so a reload always finds the host's
// present version. It comes before the precache's own route for that reason.
registerRoute(
  ({ url }) => [scope, `${scope}index.html`].includes(url.origin + url.pathname),
  async (options) => {
    const fresh = await network.handle(options).catch(() => Response.error());
    const answered = fresh.type !== "error" && fresh.status < 500;
    return answered ? fresh : ((await matchPrecache("index.html")) ?? fresh);
  },
);
addRoute();
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`) && url.pathname.endsWith(".woff2"),
  new CacheFirst({ cacheName: "dalmuti-fonts" }),
);
// Nothing else has a route: the game server's own addresses never pass through here.

self.skipWaiting();
clientsClaim();
