import type { JSX } from "preact";

/** A user's own text, kept from being translated, and from reordering the words around it. */
export function Name({ children }: { children: string }): JSX.Element {
  return (
    <bdi class="name" translate={false}>
      {children}
    </bdi>
  );
}
