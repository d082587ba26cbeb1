import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const shelves = signal<HTMLElement[]>([]);

/** A place for messages. The page has one, and so has each dialog, since all else lies under it and goes unheard. */
export function Shelf(): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const shelf = ref.current!;
    shelves.value = [...shelves.peek(), shelf];
    return () => {
      shelves.value = shelves.peek().filter((other) => other !== shelf);
    };
  }, []);
  return <div ref={ref} aria-live="polite" />;
}

/** Shows and announces a message on the topmost shelf. */
export function OnTop({ children }: { children: ComponentChildren }): JSX.Element | null {
  const shelf = shelves.value.at(-1);
  return shelf ? createPortal(children, shelf) : null;
}
