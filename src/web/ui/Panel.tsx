import "./panel.css";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes.ts";

interface PanelProps {
  /** Makes the panel a region of this name. */
  title?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A framed leaf of the page that spaces its children. */
export function Panel({ title, children, ...rest }: PanelProps): JSX.Element {
  const titleId = useId();
  return (
    <section class={classes("panel stack", rest.class)} aria-labelledby={title ? titleId : undefined}>
      {title && <h2 id={titleId}>{title}</h2>}
      {children}
    </section>
  );
}
