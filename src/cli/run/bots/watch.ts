import { Fault } from "../../../lab/entrants.ts";
import type { View } from "../../../rules/view.ts";
import type { TimeLimits } from "./command-bot.ts";

/** What a module in a worker is busy with: loading, or choosing a move in this view. */
interface Task {
  name: string;
  view?: View;
}

/** Memory in which a worker notes its task: a count of the tasks, the length of the note, and the note. */
export type Slate = SharedArrayBuffer;

const HEAD_BYTES = 8;
/** The longest hand's view needs a quarter of this. */
const NOTE_BYTES = 256_000;
const LOOK_MS = 50;

export function newSlate(): Slate {
  return new SharedArrayBuffer(HEAD_BYTES + NOTE_BYTES);
}

/** For the worker: notes each task as it begins, and null as it ends. */
export function noteTaker(slate: Slate): (task: Task | null) => void {
  const head = new Int32Array(slate, 0, 2);
  const note = Buffer.from(slate, HEAD_BYTES);
  return (task) => {
    Atomics.add(head, 0, 1);
    Atomics.store(head, 1, task ? note.write(JSON.stringify(task)) : 0);
  };
}

/** A worker that loops can send no message, so this reads its slate. It returns a function that stops watching. */
export function watch(
  slate: Slate,
  { moveTime, startTime }: TimeLimits,
  onStuck: (error: Error) => void,
): () => void {
  const head = new Int32Array(slate, 0, 2);
  let seen = 0;
  // Counted in looks, so that time in which the whole command was suspended is held against nobody.
  let seconds = 0;
  const timer = setInterval(() => {
    const count = Atomics.load(head, 0);
    seconds = count === seen ? seconds + LOOK_MS / 1000 : 0;
    seen = count;
    const note = Buffer.from(slate, HEAD_BYTES, Atomics.load(head, 1)).toString();
    if (seconds < moveTime || note === "" || Atomics.load(head, 0) !== count) return;
    const { name, view }: Task = JSON.parse(note);
    if (view) onStuck(new Fault(name, `gave no answer within ${moveTime} s`, view));
    else if (seconds >= moveTime + startTime)
      onStuck(new Error(`${name} did not load within ${Number((moveTime + startTime).toPrecision(6))} s.`));
  }, LOOK_MS);
  return () => clearInterval(timer);
}
