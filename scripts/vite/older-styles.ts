import cascadeLayers from "@csstools/postcss-cascade-layers";
import hasPseudo from "css-has-pseudo";
import postcss, { type AtRule, type Declaration, type Root, type Rule } from "postcss";
import type { Plugin } from "vite";

/** In the order in which a browser applies them. */
const MOVES = ["translate", "rotate", "scale", "transform"];

/** Writes `older.css`: all the styles in one sheet that Chromium 94 can read. Newer browsers never fetch it. */
export function olderStyles(): Plugin {
  return {
    name: "older-styles",
    apply: "build",
    enforce: "post",
    async generateBundle(_, bundle) {
      const sheets = Object.values(bundle).flatMap((file) =>
        file.type === "asset" && file.fileName.endsWith(".css") ? String(file.source) : [],
      );
      // Whichever names the layers first sets their order.
      const all = ["@layer base, kit;", ...sheets].join("").replaceAll("url(./", "url(./assets/");
      this.emitFile({ type: "asset", fileName: "older.css", source: await forChromium94(all) });
    },
  };
}

export async function forChromium94(styles: string): Promise<string> {
  const own = { postcssPlugin: "older-properties", Once: rewrite };
  const plugins = [own, cascadeLayers(), hasPseudo({ preserve: false })];
  return (await postcss(plugins).process(styles, { from: undefined })).css;
}

function rewrite(root: Root): void {
  root.walkDecls((declaration) => {
    declaration.value = declaration.value.replace(/(\d)[dsl]v([hw])\b/g, "$1v$2");
    if (/^(transition|will-change)/.test(declaration.prop))
      declaration.value = declaration.value.replace(/\b(translate|rotate|scale)\b/g, "transform");
  });
  root.walkRules(joinMoves);
  for (const move of MOVES) root.append(`@property --older-${move}{syntax:"*";inherits:false}`);
}

/** `translate`, `rotate` and `scale` came in 104. Each goes into a variable, so that one rule doesn't undo another's. */
function joinMoves(rule: Rule): void {
  const moves = rule.nodes.filter(
    (node): node is Declaration => node.type === "decl" && MOVES.includes(node.prop),
  );
  if (moves.length === 0) return;
  // A variable would jump from one keyframe to the next.
  const isKeyframe = (rule.parent as AtRule).name === "keyframes";
  const parts = MOVES.map((name) => {
    const move = moves.findLast(({ prop }) => prop === name);
    if (move && isKeyframe) return asFunction(move);
    if (move) rule.append({ prop: `--older-${name}`, value: asFunction(move) });
    return `var(--older-${name}, )`;
  });
  for (const move of moves) move.remove();
  rule.append({ prop: "transform", value: parts.join(" ") });
}

function asFunction({ prop, value }: Declaration): string {
  if (value === "none")
    return prop === "rotate" ? "rotate(0)" : prop === "scale" ? "scale(1)" : "translate(0)";
  if (prop === "transform") return value;
  const parts = postcss.list.space(value);
  const axis = prop === "rotate" && parts.length === 2 ? parts.shift()!.toUpperCase() : "";
  return `${prop}${axis}(${parts.join(",")})`;
}
