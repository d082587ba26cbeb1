import { type Signal, signal } from "@preact/signals";
import { salvage } from "./salvage.ts";
import { reportSave } from "./saving.ts";
import { declarationOf, type Kept, type Name, type Topic } from "./schema.ts";

/** A value that this browser keeps. Where storage is blocked or full, it lasts until the page closes. */
export interface Stored<T> {
  /** What is kept at this moment, which another tab may just have changed. */
  read(): T;
  /** Returns whether the value will outlast the page. */
  write(value: T): boolean;
}

const PREFIX = "dalmuti:";
const SET_ASIDE = `${PREFIX}set-aside:`;

const unsaved = new Map<Name, unknown>();
/** The text last read or written under each name, and what it came to. */
const known = new Map<Name, { text: string; value: unknown; whole: boolean }>();
const signals = new Map<Name, { state: Signal<unknown>; refresh(): void }>();

/** What this page has found that it can't read, until the person has been told. */
export const unreadable = signal<readonly Topic[]>([]);

/** Each version has its own key, so a release can read an older one's data and never overwrites a newer one's. */
function keyOf(name: string, version: number): string {
  return `${PREFIX}${name}:${version}`;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return { torn: text };
  }
}

function older(name: string, version: number): unknown {
  const text = localStorage.getItem(keyOf(name, version));
  return text === null ? undefined : parsed(text);
}

/** Throws where storage is blocked. */
function load(name: Name): { text: string; value: unknown; whole: boolean } {
  const declared = declarationOf(name);
  const text =
    localStorage.getItem(keyOf(name, declared.version)) ??
    JSON.stringify(declared.migrate?.(older) ?? declared.initial);
  if (known.get(name)?.text !== text) {
    known.set(name, { text, ...salvage(parsed(text), declared) });
    if (!known.get(name)!.whole) unreadable.value = [...new Set([...unreadable.peek(), declared.topic])];
  }
  return known.get(name)!;
}

/** What can't be read is copied first, so with no room for the copy it stays where it is. */
function save(name: Name, value: unknown): boolean {
  const key = keyOf(name, declarationOf(name).version);
  try {
    const before = load(name);
    if (!before.whole) setAside(key, before.text);
    const text = JSON.stringify(value);
    localStorage.setItem(key, text);
    known.set(name, { text, value, whole: true });
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  reportSave(name, !unsaved.has(name));
  return !unsaved.has(name);
}

function setAside(key: string, text: string): void {
  for (let copy = 1; ; copy++) {
    const place = `${SET_ASIDE}${key.slice(PREFIX.length)}:${copy}`;
    const taken = localStorage.getItem(place);
    if (taken === null) localStorage.setItem(place, text);
    if (taken === null || taken === text) return;
  }
}

function read(name: Name): unknown {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    const { value, whole } = load(name);
    if (!whole) save(name, value);
    return value;
  } catch {
    reportSave("storage", false);
    return declarationOf(name).initial;
  }
}

function write(name: Name, value: unknown): boolean {
  if (!save(name, value)) return false;
  // There may be room again for what was refused.
  for (const [other, waiting] of [...unsaved]) save(other, waiting);
  return true;
}

export function stored<N extends Name>(name: N): Stored<Kept<N>> {
  return { read: () => read(name) as Kept<N>, write: (value) => write(name, value) };
}

/** The same as a signal, which follows other tabs. */
export function persisted<N extends Name>(name: N): Signal<Kept<N>> {
  if (!signals.has(name)) {
    let kept = read(name);
    const state = signal(kept);
    state.subscribe((value) => {
      if (value !== kept) write(name, value);
      kept = value;
    });
    const refresh = (): void => {
      kept = read(name);
      state.value = kept;
    };
    signals.set(name, { state, refresh });
  }
  return signals.get(name)!.state as Signal<Kept<N>>;
}

/** The text of all that could not be read, by its key. */
export function allSetAside(): Record<string, string> {
  const copies = Object.entries(localStorage).filter(([key]) => key.startsWith(SET_ASIDE));
  const inPlace = [...known].filter(([, { whole }]) => !whole).map(([name, { text }]) => [name, text]);
  return Object.fromEntries([...copies, ...inPlace]);
}

// A page that Back returns to has missed what other tabs did meanwhile.
for (const type of ["storage", "pageshow"]) {
  globalThis.addEventListener?.(type, () => {
    for (const { refresh } of signals.values()) refresh();
  });
}
