import { createRequire } from "node:module";
import type { Plugin } from "vite";

const PREFIX = "virtual:game-icons/";

/** Makes `import crown from "virtual:game-icons/crown"` that one icon's path data, so no other is bundled. */
export function gameIcons(): Plugin {
  const require = createRequire(import.meta.url);
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      const body: string | undefined = require("@iconify-json/game-icons/icons.json").icons[name]?.body;
      if (body === undefined) this.error(`There is no game icon called ${name}`);
      const paths = [...body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]);
      return `export default ${JSON.stringify(paths.join(""))}`;
    },
  };
}
