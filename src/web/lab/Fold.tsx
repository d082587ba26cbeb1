import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface FoldProps {
  title: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** Its children are made only while it is open. */
export function Fold({ title, startsOpen = false, children }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
