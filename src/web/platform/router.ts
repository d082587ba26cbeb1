import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface PageProps {
  /** What follows the page's name in the address: `#/table/ABCD` gives `["ABCD"]`. */
  readonly path: string[];
}

export interface Route extends PageProps {
  readonly page: string;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function currentRoute(): Route {
  // Messengers add their own parameters to the end of a link.
  const [own = ""] = location.hash.slice(1).split(/[?&#]/);
  const [page = "home", ...path] = own.split("/").filter(Boolean).map(decode);
  return { page, path };
}

export const route = signal(currentRoute());

const firstRoute = route.peek();

/** The page was opened or reloaded at the address that it shows, and has not been led there from another. */
export function isArrival(): boolean {
  return route.peek() === firstRoute;
}

addEventListener("hashchange", () => {
  route.value = currentRoute();
});

export function href(page: string, ...path: string[]): string {
  return page === "home" && path.length === 0
    ? "#/"
    : `#/${[page, ...path].map(encodeURIComponent).join("/")}`;
}

/** What replaces the present page once its layers' steps have been retraced. */
let replacement: string | undefined;

/** Goes to an address made by `href`. With `replace`, Back skips the present page, and whatever lay over it. */
export function navigate(address: string, { replace = false } = {}): void {
  const { depth } = presentStep();
  if (!replace) location.assign(address);
  else if (depth === 0) location.replace(address);
  else {
    if (replacement === undefined) history.go(-depth);
    replacement = address;
  }
}

/** How to close each thing that lies over the page, the topmost last. Each has a step in the history. */
const layers: { current: () => void }[] = [];

function presentStep(): { address: string; depth: number } {
  return { address: location.href, depth: history.state?.layers ?? 0 };
}

let step = presentStep();

// A layer that is closed by hand leaves its step behind, since going back takes time and would race with any
// link that was followed from it. The next layer uses that step again, and Back skips it.
addEventListener("popstate", () => {
  const from = step;
  step = presentStep();
  if (replacement !== undefined) {
    const address = replacement;
    replacement = undefined;
    location.replace(address);
    return;
  }
  if (step.address !== from.address || step.depth >= from.depth) return;
  if (layers.length > step.depth) layers.at(-1)!.current();
  else history.back();
});

/** While the calling component is shown, Back closes it and stays on the page. */
export function useLayer(onClose: () => void): void {
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    layers.push(close);
    if (presentStep().depth < layers.length) history.pushState({ layers: layers.length }, "");
    step = presentStep();
    return () => void layers.splice(layers.indexOf(close), 1);
  }, []);
}
