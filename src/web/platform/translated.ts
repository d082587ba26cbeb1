import { options } from "preact";

// A browser that translates the page swaps its text nodes for others, and Preact goes on writing to the old ones.
// So the swaps are undone for the instant of each render, and made again wherever the text is still the same.

const swaps = new Map<Node, MutationRecord[]>();

function note(records: MutationRecord[]): void {
  const robbed = records.filter(({ removedNodes }) => [...removedNodes].some((node) => node instanceof Text));
  for (const { target } of robbed) if (!swaps.has(target)) swaps.set(target, []);
  for (const record of records) swaps.get(record.target)?.push(record);
}

/** False if a node had to be taken from somewhere else, so that this can't be reversed. */
function exchange({ target, nextSibling }: MutationRecord, going: NodeList, coming: NodeList): boolean {
  for (const node of going) if (node.parentNode === target) target.removeChild(node);
  const free = [...coming].every((node) => node.parentNode === null);
  for (const node of coming)
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  return free;
}

/** Gives an element its own text back. The result translates it again, unless it has changed meanwhile. */
function restore(element: Node, records: MutationRecord[]): () => void {
  const undone = records
    .toReversed()
    .map((record) => exchange(record, record.addedNodes, record.removedNodes));
  const contents = (): unknown[] => [...element.childNodes].flatMap((node) => [node, node.nodeValue]);
  const before = contents();
  return () => {
    const after = contents();
    const same = after.length === before.length && after.every((part, i) => part === before[i]);
    if (!same || !element.isConnected || undone.includes(false)) swaps.delete(element);
    else for (const record of records) exchange(record, record.removedNodes, record.addedNodes);
  };
}

/** Keeps the page following the game while a browser translates it. Call it after the first render. */
export function bearTranslation(): void {
  const watcher = new MutationObserver(note);
  watcher.observe(document.body, { childList: true, subtree: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      note(watcher.takeRecords());
      const again = [...swaps].map(([element, records]) => restore(element, records));
      try {
        render();
      } finally {
        for (const translate of again) translate();
        watcher.takeRecords();
      }
    });
}
