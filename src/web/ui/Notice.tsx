import "./notice.css";
import type { ComponentChildren, JSX } from "preact";
import { classes } from "./classes.ts";
import { Icon } from "./Icon.tsx";

export type Tone = "info" | "good" | "error";

const ICONS = { info: "info", good: "check", error: "warning" } as const;

/** A message within the page. An error is announced when it appears. */
export function Notice({
  tone = "info",
  children,
  ...rest
}: {
  tone?: Tone;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div
      class={classes("notice", `notice-${tone}`, rest.class)}
      role={tone === "error" ? "alert" : undefined}
    >
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
