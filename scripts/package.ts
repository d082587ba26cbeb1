// Makes the download for this system, from the Node that runs it. npm run package
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { makeDownload } from "./package/download.ts";
import { thisNode } from "./package/node.ts";

try {
  console.error("Putting the game into one file...");
  const file = await makeDownload(thisNode(), resolve("release"));
  console.log(`The game is ${file} (${Math.round(statSync(file).size / 1e6)} MB). Double-click it to play.`);
} catch (error) {
  console.error(`The file could not be made: ${(error as Error).message}`);
  process.exitCode = 1;
}
