import { setTimeout as pause } from "node:timers/promises";
import type { FastifyInstance, FastifyReply } from "fastify";
import * as z from "zod";
import { guardedAgainst } from "../../table/decide/operator.ts";
import { MAX_PEOPLE, REFRESH_MS } from "../../table/state/people.ts";
import { secretShape } from "../../table/wire/command-shape.ts";
import type { OperatorsWord } from "../../table/wire/commands.ts";
import { MAX_BACKUP_MEGABYTES, type Overview } from "../../table/wire/owner.ts";
import { badMessage, refused } from "../guards/messages.ts";
import { bearerOf } from "../guards/secrets.ts";
import { digest } from "../live/world.ts";
import type { Backups } from "../store/backups.ts";
import type { Context } from "./context.ts";
import { tablesOverview } from "./overview.ts";

const code = z.string().regex(/^\w{1,20}$/);
const answerShape = z.object({ code, claims: z.array(z.int()).max(MAX_PEOPLE), approve: z.boolean() });
const hostShape = z.object({ code, token: secretShape });

interface Powers {
  /** Null on PostgreSQL. */
  backups: Backups | null;
  stop(): void;
}

/** What the page of whoever runs the server asks. Anyone else is refused before their body is read. */
export async function serveOwner(
  app: FastifyInstance,
  context: Context,
  { backups, stop }: Powers,
): Promise<void> {
  const { access, callers, hall, info } = context;

  /** A seat is guarded for a moment after its device has gone, which is waited out rather than refused. */
  async function say(reply: FastifyReply, code: string, word: OperatorsWord): Promise<FastifyReply> {
    const table = hall.table(code);
    let wait = 0;
    await table.takeRoll();
    await table.open((now) => {
      const gone = guardedAgainst(now, word, Date.now()).map(({ awaySince }) => awaySince);
      if (gone.every((since) => since !== null)) wait = Math.max(0, ...gone) + REFRESH_MS - Date.now();
      return { ok: true };
    });
    // A timer can fire a little early.
    if (wait > 0) await pause(Math.min(wait, REFRESH_MS) + 20);
    const result = await hall.table(code).submit({ type: "operator", word });
    return reply.code(result.ok ? 200 : 409).send(result);
  }

  async function routes(owner: FastifyInstance): Promise<void> {
    owner.addHook("onRequest", async ({ raw }, reply) => {
      if (!callers.isOwner(raw, bearerOf(raw), access.ownerKey))
        return reply.code(403).send(refused("not-owner"));
    });
    owner.addContentTypeParser("application/octet-stream", { parseAs: "buffer" }, (_, body, done) =>
      done(null, body),
    );

    owner.post("/tables", async () => {
      const tables = await tablesOverview(context);
      return { ok: true, ...({ server: info(false), hasBackups: !!backups, tables } satisfies Overview) };
    });

    owner.post("/answer", async ({ body }, reply) => {
      const parsed = answerShape.safeParse(body);
      if (!parsed.success) return reply.code(400).send(badMessage(parsed.error));
      const { code, claims, approve } = parsed.data;
      return say(reply, code, { type: "answer-claims", claims, approve });
    });

    owner.post("/host", async ({ body }, reply) => {
      const parsed = hostShape.safeParse(body);
      if (!parsed.success) return reply.code(400).send(badMessage(parsed.error));
      return say(reply, parsed.data.code, { type: "seat-host", key: digest(parsed.data.token) });
    });

    owner.post("/stop", async (_, reply) => {
      reply.raw.once("close", stop);
      return { ok: true };
    });

    if (!backups) return;
    owner.post("/backup", async (_, reply) =>
      reply.type("application/vnd.sqlite3").send(await backups.make()),
    );

    owner.post("/restore", { bodyLimit: MAX_BACKUP_MEGABYTES * 2 ** 20 }, async ({ body }, reply) => {
      const copied = Buffer.isBuffer(body) ? await backups.putBack(body) : null;
      if (!copied)
        return reply
          .code(400)
          .send({ ...refused("bad-message"), message: "That is no backup that this version can read." });
      return { ok: true, tables: copied.tables, damaged: copied.damaged.map(({ code }) => code) };
    });
  }

  await app.register(routes, { prefix: "/api/owner" });
}
