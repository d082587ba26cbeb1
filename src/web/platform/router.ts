import { signal } from "@preact/signals";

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
  const [page = "home", ...path] = location.hash.slice(1).split("/").filter(Boolean).map(decode);
  return { page, path };
}

export const route = signal(currentRoute());

addEventListener("hashchange", () => {
  route.value = currentRoute();
});

export function href(page: string, ...path: string[]): string {
  return page === "home" && path.length === 0
    ? "#/"
    : `#/${[page, ...path].map(encodeURIComponent).join("/")}`;
}

/** Goes to an address made by `href`. With `replace`, Back skips the present page. */
export function navigate(address: string, { replace = false } = {}): void {
  if (replace) location.replace(address);
  else location.assign(address);
}
