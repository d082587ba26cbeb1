import type { FastifyError, FastifyInstance, FastifyReply } from "fastify";
import type { TableRefusalCode } from "../../table/wire/refusals.ts";
import { TooManyErrands } from "../guards/errands.ts";
import { Limit, RATES } from "../guards/limits.ts";
import {
  badMessage,
  glanceRequestShape,
  newTableShape,
  refused,
  tunnelRequestShape,
} from "../guards/messages.ts";
import { bearerOf, isSecret } from "../guards/secrets.ts";
import { Unconfirmed } from "../store/faults.ts";
import { causeOf } from "../store/health.ts";
import type { Context } from "./context.ts";
import { glances } from "./glances.ts";

const refuse = (reply: FastifyReply, status: number, code: TableRefusalCode): FastifyReply =>
  reply.code(status).send(refused(code));

/** What pages ask of the server before they have a socket. */
export function serveApi(app: FastifyInstance, context: Context): void {
  const { hall, tunnel, access, callers, logger, info } = context;
  const newTables = new Limit(RATES.tablesByAddress);

  app.setErrorHandler((error: FastifyError, _, reply) => {
    if (error instanceof TooManyErrands) return refuse(reply, 429, "too-fast");
    if (error.statusCode && error.statusCode < 500) {
      return reply.code(error.statusCode).send({ ok: false, code: "bad-message", message: error.message });
    }
    logger.error({ err: error }, "A request failed.");
    return refuse(reply, 503, error instanceof Unconfirmed ? "maybe-saved" : "not-saved");
  });
  app.addHook("onRequest", async ({ raw }) => callers.warnOfUnnamedProxy(raw));
  app.addHook("preHandler", async ({ method, raw }, reply) => {
    if (method === "POST" && !callers.isOwnPage(raw)) return refuse(reply, 403, "foreign-page");
  });

  app.get("/api/server", async ({ raw }) => info(callers.isFarAway(raw)));

  app.post("/api/tables", async ({ raw, body }, reply) => {
    const address = callers.addressOf(raw);
    if ((await newTables.use(address)) > 1) {
      callers.warnOfCrowd(address);
      return refuse(reply, 429, "too-fast");
    }
    const parsed = newTableShape.safeParse(body);
    if (!parsed.success) return reply.code(400).send(badMessage(parsed.error));
    if (!access.password && callers.isFarAway(raw)) return refuse(reply, 403, "far-guest");
    if (access.password && !isSecret(parsed.data.password, access.password))
      return refuse(reply, 403, "wrong-password");
    const result = await hall.create(parsed.data);
    if (result.ok) logger.info({ table: result.code }, "A table was opened.");
    return reply.code(result.ok ? 201 : 400).send(result);
  });

  app.post("/api/glance", async ({ raw, body }, reply) => {
    const parsed = glanceRequestShape.safeParse(body);
    if (!parsed.success) return reply.code(400).send(badMessage(parsed.error));
    return { ok: true, tables: await glances(context, callers.addressOf(raw), parsed.data) };
  });

  app.post("/api/tunnel", async ({ raw, body }, reply) => {
    const parsed = tunnelRequestShape.safeParse(body);
    if (!parsed.success) return reply.code(400).send(badMessage(parsed.error));
    const { key, open } = parsed.data;
    if (!callers.isOwner(raw, key, access.ownerKey)) return refuse(reply, 403, "not-owner");
    if (open === true) tunnel.open();
    if (open === false) tunnel.close();
    return { ok: true, tunnel: tunnel.status };
  });
}

/** What an operator's monitoring asks. */
export function serveMonitoring(
  app: FastifyInstance,
  { log, health, access, callers, metrics }: Context,
): void {
  app.get("/healthz", async (_, reply) => {
    const cause = await log.probe().then(() => health.fault, causeOf);
    if (cause === null) return { ok: true };
    return reply.code(503).send({ ...refused("not-saved"), message: `Nothing can be saved: ${cause}.` });
  });

  const isServed = access.metrics ? access.metrics === "open" : access.metricsToken !== undefined;
  app.get("/metrics", async ({ raw }, reply) => {
    if (!isServed || callers.isFarAway(raw)) return reply.callNotFound();
    if (access.metricsToken && !isSecret(bearerOf(raw), access.metricsToken))
      return reply.code(401).header("www-authenticate", "Bearer").send("The metrics need their token.\n");
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
}
