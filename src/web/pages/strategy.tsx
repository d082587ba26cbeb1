import type { JSX } from "preact";
import { kindNamed } from "../../practice/puzzles/kinds.ts";
import type { PageProps } from "../platform/router.ts";
import { Principles } from "../practice/puzzles/Principles.tsx";

/** `#/strategy`, then a principle or `endings` to open at. */
export default function Strategy({ path: [kind] }: PageProps): JSX.Element {
  return <Principles sought={kindNamed(kind)} />;
}
