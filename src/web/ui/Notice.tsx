import "./notice.css";
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon.tsx";

export type Tone = "info" | "good" | "error";

const ICONS = { info: "info", good: "check", error: "warning" } as const;

/** A message within the page. An error is announced when it appears. */
export function Notice({
  tone = "info",
  children,
}: {
  tone?: Tone;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`notice notice-${tone}`} role={tone === "error" ? "alert" : undefined}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
