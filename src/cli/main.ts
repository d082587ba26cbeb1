#!/usr/bin/env node
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";

const { version, description } = createRequire(import.meta.url)("../../package.json");
const program = new Command("dalmuti").description(description).version(version).exitOverride();

for (const file of readdirSync(new URL("commands", import.meta.url))) {
  if (file.endsWith(".js")) (await import(`./commands/${file}`)).addTo(program);
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already said what was wrong with the call.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
