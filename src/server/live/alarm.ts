import { planBots } from "../../table/decide/bots.ts";
import { type Deadline, nextDeadline } from "../../table/state/deadlines.ts";
import { promptOf } from "../../table/state/prompt.ts";
import type { Table } from "../../table/state/table.ts";
import type { BotMove, Input } from "../../table/wire/commands.ts";
import type { Thinkers } from "./thinkers.ts";

/** The tick to apply, or null if the table has moved on since the bots thought. */
export type Tick = (table: Table) => Input | null;

/** Rings at a table's next deadline. Bots think meanwhile, so their pause shows nothing of their cards. */
export class Alarm {
  readonly #thinkers: Thinkers;
  readonly #ring: (tick: Tick) => void;
  #timer: NodeJS.Timeout | undefined;
  #plan: { question: string; moves: Promise<BotMove[]> } | undefined;

  constructor(thinkers: Thinkers, ring: (tick: Tick) => void) {
    this.#thinkers = thinkers;
    this.#ring = ring;
  }

  set(table: Table, lateMs: number): void {
    this.clear();
    if (table.people.some(({ bot }) => bot === "expert")) this.#thinkers.prepare();
    const deadline = nextDeadline(table);
    if (deadline === null) return;
    const question = questionAt(table, deadline);
    // Chat and comings and goings set the alarm again, and must not start the thinking again.
    if (question && this.#plan?.question !== question)
      this.#plan = { question, moves: planBots(table, this.#thinkers.think) };
    const thinking = question ? this.#plan!.moves : null;
    const timer = setTimeout(
      async () => {
        const moves = thinking ? await this.#thinkers.waitFor(thinking) : [];
        if (timer !== this.#timer) return;
        this.#ring((now) => {
          if (questionAt(now, nextDeadline(now)) !== question) return null;
          // A plan is tried once. If it lacks a choice, the same question comes back and is thought about again.
          if (question && Date.now() >= deadline.at) this.#plan = undefined;
          return { type: "tick", moves };
        });
      },
      Math.max(0, deadline.at - Date.now()) + lateMs,
    );
    this.#timer = timer;
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

/** Names what bots must answer by this deadline, if it is theirs. */
function questionAt(table: Table, deadline: Deadline | null): string | null {
  return deadline?.kind === "bots-move" ? `${promptOf(table)} ${deadline.people}` : null;
}
