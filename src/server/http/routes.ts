import { fileURLToPath } from "node:url";
import helmet from "@fastify/helmet";
import fastifyStatic from "@fastify/static";
import type { FastifyError, FastifyInstance } from "fastify";
import { sql } from "kysely";
import * as z from "zod";
import { secretShape } from "../../table/wire/command-shape.ts";
import { refusal } from "../../table/wire/refusals.ts";
import { Limit, RATES } from "../guards/limits.ts";
import { badMessage } from "../guards/messages.ts";
import type { Context } from "./context.ts";

const SITE = fileURLToPath(new URL("../../../dist/web", import.meta.url));

const CONTENT_SECURITY_POLICY = {
  "default-src": ["'self'"],
  // The expert's network is WebAssembly.
  "script-src": ["'self'", "'wasm-unsafe-eval'"],
  "base-uri": ["'none'"],
  "object-src": ["'none'"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'none'"],
};

const newTableShape = z.object({ name: z.string(), token: secretShape });

export async function serveHttp(app: FastifyInstance, context: Context): Promise<void> {
  const { db, hall, callers, metrics, logger, info } = context;
  const newTables = new Limit(RATES.tablesByAddress);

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

  app.setErrorHandler((error: FastifyError, _, reply) => {
    if (error.statusCode && error.statusCode < 500) {
      return reply.code(error.statusCode).send({ ok: false, code: "bad-message", message: error.message });
    }
    logger.error({ err: error }, "A request failed.");
    return reply.code(503).send({ ok: false, ...refusal("not-saved") });
  });

  app.get("/healthz", async () => {
    await sql`select code from tables limit 1`.execute(db);
    return { ok: true };
  });
  app.get("/metrics", (_, reply) => {
    reply.type(metrics.registry.contentType);
    return metrics.registry.metrics();
  });
  app.get("/api/server", async () => info());
  app.post("/api/tables", async (request, reply) => {
    if (!callers.isOwnPage(request.raw))
      return reply.code(403).send({ ok: false, ...refusal("foreign-page") });
    if ((await newTables.use(callers.addressOf(request.raw))) > 1) {
      return reply.code(429).send({ ok: false, ...refusal("too-fast") });
    }
    const parsed = newTableShape.safeParse(request.body);
    const result = parsed.success ? await hall.create(parsed.data) : badMessage(parsed.error);
    if (result.ok) logger.info({ table: result.code }, "A table was opened.");
    return reply.code(result.ok ? 201 : 400).send(result);
  });
}
