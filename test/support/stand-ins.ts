import { mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

/** A folder that holds this shell script under that name, and is the whole PATH until the test ends. */
export function onlyProgram(name: string, script: string): string {
  const folder = mkdtempSync(join(tmpdir(), "dalmuti-stand-in-"));
  writeFileSync(join(folder, name), `#!/bin/sh\nPATH=/bin:/usr/bin\ncd "${folder}"\n${script}\n`, {
    mode: 0o755,
  });
  vi.stubEnv("PATH", folder);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await rm(folder, { recursive: true, force: true });
  });
  return folder;
}
