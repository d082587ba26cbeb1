import { signal } from "@preact/signals";
import { planBots, type Think } from "../../table/decide/bots.ts";
import { execute, type Outcome } from "../../table/decide/execute.ts";
import { nextDeadline } from "../../table/state/deadlines.ts";
import type { Table, World } from "../../table/state/table.ts";
import type { Command, Input } from "../../table/wire/commands.ts";
import { type Reply, refusal } from "../../table/wire/refusals.ts";
import { viewFor } from "../../table/wire/update.ts";
import type { TableView } from "../../table/wire/view.ts";
import type { Connection } from "./connection.ts";
import { newSecret, platformRandom } from "./random.ts";

/** The key of the one device at a table that runs in the page. */
export const LOCAL_KEY = "this-browser";

const RETRY_MS = 2000;

/** Where a table that runs in the page is kept. */
export interface LocalStore extends Pick<Connection, "hands" | "record" | "close"> {
  /** Runs `step` on the latest table, and resolves once what it did is saved. */
  change(step: (table: Table) => Outcome): Promise<{ table: Table; outcome: Outcome }>;
  /** Calls `listener` whenever something else changes the table. */
  onChange?(listener: () => void): void;
}

/** Nobody else can read a local table, so its secrets need no hashing. */
function localWorld(): World {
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
export function localConnection(store: LocalStore, think: Think): Connection {
  const view = signal<TableView | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let closed = false;

  async function submit(input: Input): Promise<Reply> {
    try {
      const { table, outcome } = await store.change((latest) => execute(latest, input, localWorld()));
      if (!closed) show(table);
      return outcome.ok ? { ok: true } : outcome;
    } catch (error) {
      if (!closed) {
        console.error(error);
        schedule(RETRY_MS, resume);
      }
      return { ok: false, ...refusal("not-saved") };
    }
  }

  function show(table: Table): void {
    if (table.seq !== view.peek()?.seq) view.value = viewFor(table, LOCAL_KEY, Date.now());
    clearTimeout(timer);
    const deadline = nextDeadline(table);
    if (deadline === null) return;
    const thinking = planBots(table, think);
    schedule(deadline.at - Date.now(), async () => submit({ type: "tick", moves: await thinking }));
  }

  function schedule(ms: number, act: () => unknown): void {
    clearTimeout(timer);
    timer = setTimeout(act, ms);
  }

  const resume = (): Promise<Reply> => submit({ type: "restart-clocks" });
  store.onChange?.(() => submit({ type: "presence", keys: [LOCAL_KEY] }));
  void resume();

  return {
    view,
    online: signal(true),
    send: (command, id) => submit(inputOf(command, id)),
    hands: () => store.hands(),
    record: (number) => store.record(number),
    close() {
      closed = true;
      clearTimeout(timer);
      store.close();
    },
  };
}
