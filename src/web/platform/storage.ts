import { type Signal, signal } from "@preact/signals";

/** A value that this browser keeps. Where storage is blocked or full, it lasts until the page closes. */
export interface Stored<T> {
  /** Undefined if nothing was kept, or if it is unreadable or of another version. */
  read(): T | undefined;
  /** Returns whether the value will outlast the page. */
  write(value: T): boolean;
  remove(): void;
}

const PREFIX = "dalmuti:";
const unsaved = new Map<string, unknown>();

/** False once this browser has refused to keep something, so that people can be told before they rely on it. */
export const storageWorks = signal(true);

/** Browsers may clear a site's storage to make room, and Safari does after seven days without a visit. */
export function askToKeep(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** Each version has its own key, so a release can read an older one's data and never overwrites a newer one's. */
function keyOf(name: string, version: number): string {
  return `${PREFIX}${name}:${version}`;
}

export function stored<T>(name: string, version: number): Stored<T> {
  const key = keyOf(name, version);
  const save = (value: T | undefined): boolean => {
    try {
      if (value === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      unsaved.delete(key);
      return true;
    } catch {
      unsaved.set(key, value);
      storageWorks.value = false;
      return false;
    }
  };
  return {
    read() {
      if (unsaved.has(key)) return unsaved.get(key) as T | undefined;
      try {
        const json = localStorage.getItem(key);
        return json === null ? undefined : JSON.parse(json);
      } catch (error) {
        if (!(error instanceof SyntaxError)) storageWorks.value = false;
        return undefined;
      }
    },
    write: save,
    remove: () => void save(undefined),
  };
}

/**
 * A signal that survives a refresh and follows other tabs. Make it once, at the top of a module.
 * A kept value that `accepts` refuses gives way to `initial`.
 */
export function persisted<T>(
  name: string,
  version: number,
  initial: T,
  accepts: (value: T) => boolean = () => true,
): Signal<T> {
  const store = stored<T>(name, version);
  const read = (): T => {
    const value = store.read();
    return value !== undefined && accepts(value) ? value : initial;
  };
  let kept = read();
  const state = signal(kept);
  state.subscribe((value) => {
    if (value !== kept) store.write(value);
    kept = value;
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key !== keyOf(name, version)) return;
    kept = read();
    state.value = kept;
  });
  return state;
}
