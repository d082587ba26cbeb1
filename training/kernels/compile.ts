import { readFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { writeGenerated } from "../generated.ts";

const OUTPUTS = {
  "scoring.as": "src/bots/network/scoring.generated.ts",
  "believing.as": "src/bots/network/believing.generated.ts",
  "learning.as": "training/kernels/learning.generated.ts",
};

for (const [source, output] of Object.entries(OUTPUTS)) {
  const { binary, error, stderr } = await asc.compileString(
    readFileSync(new URL(source, import.meta.url), "utf8"),
    { optimizeLevel: 3, runtime: "stub", enable: ["simd"], importMemory: true },
  );
  if (error || !binary) throw new Error(`${source} does not compile:\n${stderr}`);
  const base64 = Buffer.from(binary).toString("base64");
  writeGenerated(output, "npx tsx training/kernels/compile.ts", "KERNEL: string", base64);
}
