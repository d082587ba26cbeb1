import { fileURLToPath } from "node:url";
import helmet from "@fastify/helmet";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";

const SITE = fileURLToPath(new URL("../../../dist/web", import.meta.url));

const CONTENT_SECURITY_POLICY = {
  "default-src": ["'self'"],
  // The expert's network is WebAssembly.
  "script-src": ["'self'", "'wasm-unsafe-eval'"],
  // The evening's picture draws the faces on a canvas from their own SVG.
  "img-src": ["'self'", "data:"],
  "base-uri": ["'none'"],
  "object-src": ["'none'"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'none'"],
};

/** The web app's files, and the headers of every answer. */
export async function serveSite(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY_POLICY },
    // These mean nothing on plain http, and are the proxy's business on https.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await app.register(fastifyStatic, { root: SITE, preCompressed: true, cacheControl: false });
  app.addHook("onSend", async (request, reply) => {
    // An asset's name changes with its content.
    const lasting = request.url.startsWith("/assets/") && reply.statusCode < 400;
    reply.header("cache-control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
  });
}
