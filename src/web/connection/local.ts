import { signal } from "@preact/signals";
import { planBots, type Think } from "../../table/decide/bots.ts";
import { execute, type Outcome } from "../../table/decide/execute.ts";
import { nextDeadline } from "../../table/state/deadlines.ts";
import type { Table, World } from "../../table/state/table.ts";
import type { Command, Input } from "../../table/wire/commands.ts";
import { type Reply, refusal } from "../../table/wire/refusals.ts";
import { viewFor } from "../../table/wire/update.ts";
import type { TableView } from "../../table/wire/view.ts";
import { newSecret, platformRandom } from "../platform/random.ts";
import type { Connection, NewConnection } from "./connection.ts";

/** The key of the one device at a table that runs in the page. */
export const LOCAL_KEY = "this-browser";

const RETRY_MS = 2000;

/** A tab that is following another leaves it this long to move the bots, so that the two don't race. */
const FOLLOWING_MS = 1000;

/** Where a table that runs in the page is kept. */
export interface LocalStore extends Pick<Connection, "hands" | "record" | "records" | "noteHint" | "close"> {
  /** Runs `step` on the latest table, and resolves once what it did is saved. */
  change(step: (table: Table) => Outcome): Promise<{ table: Table; outcome: Outcome }>;
  /** Calls `listener` whenever something else changes the table. */
  onChange?(listener: () => void): void;
}

/** Nobody else can read a local table, so its secrets need no hashing. */
export function localWorld(): World {
  return { now: Date.now(), random: platformRandom, digest: (secret) => secret };
}

function inputOf(command: Command, id = newSecret()): Input {
  return { type: "command", key: LOCAL_KEY, id, command };
}

/** Gives a command from the table's one device, to a table that is not yet running. */
export function executeLocally(table: Table, command: Command): Outcome {
  return execute(table, inputOf(command), localWorld());
}

/** Runs a table in this page, behind the same interface as a server's. */
export function localConnection(store: LocalStore, think: Think): NewConnection {
  const view = signal<TableView | null>(null);
  const botsMissing = signal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let closed = false;

  async function submit(input: Input, delayMs = 0): Promise<Reply> {
    try {
      const { table, outcome } = await store.change((latest) => execute(latest, input, localWorld()));
      if (!closed) show(table, delayMs);
      return outcome.ok ? { ok: true } : outcome;
    } catch (error) {
      if (!closed) {
        console.error(error);
        schedule(RETRY_MS, resume);
      }
      return { ok: false, ...refusal("not-saved") };
    }
  }

  function show(table: Table, delayMs = 0): void {
    if (table.seq !== view.peek()?.seq) view.value = viewFor(table, LOCAL_KEY, Date.now());
    clearTimeout(timer);
    const deadline = nextDeadline(table);
    if (deadline?.kind !== "bots-move") botsMissing.value = false;
    if (deadline === null) return;
    const thinking = planBots(table, think).catch(() => null);
    schedule(deadline.at + delayMs - Date.now(), async () => {
      const due = timer;
      const moves = await thinking;
      if (closed) return;
      botsMissing.value = moves === null;
      if (moves) await submit({ type: "tick", moves });
      else if (timer === due) schedule(RETRY_MS, () => show(table));
    });
  }

  function schedule(ms: number, act: () => unknown): void {
    clearTimeout(timer);
    timer = setTimeout(act, ms);
  }

  const resume = (): Promise<Reply> => submit({ type: "restart-clocks" });
  store.onChange?.(() => submit({ type: "presence", keys: [LOCAL_KEY] }, FOLLOWING_MS));
  void resume();

  return {
    view,
    online: signal(true),
    botsMissing,
    send: (command, id) => submit(inputOf(command, id)),
    hands: () => store.hands(),
    record: (number) => store.record(number),
    records: () => store.records(),
    noteHint: store.noteHint,
    close() {
      closed = true;
      clearTimeout(timer);
      store.close();
    },
  };
}
