import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,test,training}/**/*.test.ts"],
    maxWorkers: 3,
    // Generous, so that a busy machine fails nothing: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
