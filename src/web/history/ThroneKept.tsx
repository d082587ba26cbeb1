import type { ComponentChildren, JSX } from "preact";
import { Fold } from "../lab/Fold.tsx";
import t from "../platform/languages/texts/lab.ts";
import { lazy } from "../ui/lazy.tsx";

export const OurEvening = lazy(async () => (await import("../lab/OurTable.tsx")).OurEvening);

/** The lab's question for an evening, which costs nothing until it is asked. */
export function ThroneKept({ children }: { children: ComponentChildren }): JSX.Element {
  return <Fold title={t("questions.our-table")}>{children}</Fold>;
}
