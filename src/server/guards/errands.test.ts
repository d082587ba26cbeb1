import { expect, test } from "vitest";
import { Errands, TooManyErrands } from "./errands.ts";

test("a lane that floods the queue is refused, and keeps no other lane waiting behind it", async () => {
  const errands = new Errands();
  const done = [];
  const run = (lane) => errands.run(lane, async () => done.push(lane));
  const flood = Promise.allSettled(Array.from({ length: 300 }, () => run("flood")));
  await run("quiet");
  expect(done.length).toBeLessThan(4);
  expect((await flood).at(-1).reason).toBeInstanceOf(TooManyErrands);
  await expect(errands.run("quiet", () => Promise.reject(new Error("torn")))).rejects.toThrow("torn");
  await run("flood");
});
