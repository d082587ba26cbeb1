import { h, render } from "preact";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { useFrameLater, useOneByOne, usePainted, useSpareTime } from "./frames.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Runs a hook in a component that draws nothing, and lists what it gave each time that was new. */
function watch(hook) {
  const given = [];
  const root = { childNodes: [] };
  function Probe({ input }) {
    const value = hook(input);
    if (value !== given.at(-1)) given.push(value);
    return null;
  }
  return {
    given,
    show: (input) => render(h(Probe, { input }), root),
    hide: () => render(null, root),
  };
}

const framesPass = () => vi.runAllTimersAsync();

test("a value comes a frame late, and the last one always comes", async () => {
  const { given, show } = watch(useFrameLater);
  for (const move of [1, 2, 3]) show(move);
  expect(given).not.toContain(3);
  await framesPass();
  expect([given[0], given.at(-1)]).toEqual([1, 3]);
});

test("a component is painted only after its first frame", async () => {
  const { given, show } = watch(usePainted);
  show();
  await framesPass();
  expect(given).toEqual([false, true]);
});

test("a company comes in one by one, and all go at once", async () => {
  const { given, show } = watch((keptOut) => useOneByOne(3, keptOut));
  for (const keptOut of [true, false, true]) {
    show(keptOut);
    await framesPass();
  }
  expect(given).toEqual([0, 1, 2, 3, 0]);
});

test("spare jobs are done one at a time, and wait while their component is gone", async () => {
  const done = [];
  const jobs = [1, 2, 3].map((job) => () => void done.push(job));
  const { show, hide } = watch(() => useSpareTime(jobs));
  show();
  while (done.length === 0) await vi.advanceTimersToNextTimerAsync();
  hide();
  await framesPass();
  expect(done).toEqual([1]);
  show();
  await framesPass();
  expect(done).toEqual([1, 2, 3]);
});
