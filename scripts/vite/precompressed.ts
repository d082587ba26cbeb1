import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Puts a gzipped copy beside each script and style sheet, for the server to send. */
export function precompressed(): Plugin {
  return {
    name: "precompressed",
    writeBundle({ dir }, bundle) {
      for (const file of Object.values(bundle).filter(({ fileName }) => /\.(js|css)$/.test(fileName))) {
        writeFileSync(
          join(dir!, `${file.fileName}.gz`),
          gzipSync(file.type === "chunk" ? file.code : file.source),
        );
      }
    },
  };
}
