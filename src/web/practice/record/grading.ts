import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Mistake } from "../../../bots/coach/review.ts";
import { type OwnHand, ungradedIn } from "../../../practice/ungraded.ts";
import { askWorker } from "../../platform/worker.ts";
import { addProgress, progress } from "../../storage/progress.ts";
import type { Kept } from "../../storage/schema.ts";
import { stored } from "../../storage/storage.ts";
import { countSoloHands } from "./solo-hands.ts";

const RETRY_MS = 4000;
/** Hands pile up only while the worker can't be loaded. */
const MOST_WAITING = 20;

const waiting = stored("ungraded");

export const grading = signal<"idle" | "working" | "failed">("idle");

export const startGrader = (): Worker =>
  new Worker(new URL("./grade.worker.ts", import.meta.url), { type: "module" });

/** Keeps a hand of the career until it is graded, since the next deal takes its place in the climb. */
export function keepForGrading(hand: Kept<"ungraded">[number]): void {
  waiting.write([...waiting.read(), hand].slice(-MOST_WAITING));
}

/** What is left to grade is worked out from what is stored, so a reload only repeats the hand that it cut short. */
async function gradeAll(): Promise<void> {
  let worker: Worker | undefined;
  async function mistakesOf(hand: OwnHand): Promise<Mistake[]> {
    // A failure stands until a hand has been graded, or it would blink, and be read out, at every retry.
    if (grading.peek() === "idle") grading.value = "working";
    worker ??= startGrader();
    const mistakes = await new Promise<Mistake[]>((resolve, reject) =>
      askWorker(worker!, hand, resolve, () => reject(new Error("A hand could not be graded."))),
    );
    grading.value = "working";
    return mistakes;
  }
  try {
    const kept = waiting.read();
    for (const played of ungradedIn(progress.peek(), kept))
      addProgress({ grades: [{ hand: played.hand, at: played.at, mistakes: await mistakesOf(played) }] });
    if (kept.length > 0)
      waiting.write(waiting.read().filter(({ at }) => !kept.some((hand) => hand.at === at)));
    await countSoloHands(mistakesOf);
    grading.value = "idle";
  } catch (error) {
    console.error(error);
    grading.value = "failed";
  } finally {
    worker?.terminate();
  }
}

let last = Promise.resolve();

/** Grades every finished hand that counts and has no grade. The work goes on if the player leaves the screen. */
export function gradeWaiting(): void {
  last = last.then(gradeAll);
}

/** The same when a screen opens, and again while it fails. */
export function useGrading(): void {
  useEffect(() => {
    gradeWaiting();
    const retry = setInterval(() => grading.peek() === "failed" && gradeWaiting(), RETRY_MS);
    return () => clearInterval(retry);
  }, []);
}
