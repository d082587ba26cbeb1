import type { JSX } from "preact";
import t from "../platform/languages/texts/variant.ts";
import { Notice } from "../ui/Notice.tsx";

export function BadVariant({ fault }: { fault: "damaged" | "newer" }): JSX.Element {
  return <Notice tone="error">{t(`bad.${fault}`)}</Notice>;
}
