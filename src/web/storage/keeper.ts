import { type Signal, signal } from "@preact/signals";
import { reportAccess, reportSave } from "./saving.ts";

/** What a value is part of, in the words of someone who is told that it can't be read. */
export type Topic = "settings" | "tables" | "evening" | "practice" | "variants";

export interface Declaration<T = unknown> {
  topic: Topic;
  /** Raise it, and give `migrate` and `join`, when an older release would misread a value or drop a part of it. */
  version: number;
  /** Stands until something is kept. */
  initial: T;
  /** As much of what was found as has the right shape, and whether that is all of it. */
  sift(found: unknown): { value: T; whole: boolean };
  /** Today's form of what older versions kept, if they kept anything. Their keys stay as they are. */
  migrate?(older: (name: string, version: number) => unknown): unknown;
  /** Adds that to today's value, since a tab left open on an older release plays on. Twice must be as once. */
  join?(ours: T, older: T): T;
}

/** A name that ends in a slash is kept once for each table's code, or for each person on a shared device. */
type Schema = Record<string, Declaration>;

export type NameIn<S> = Exclude<keyof S & string, `${string}/`> | `${keyof S & `${string}/`}${string}`;

export type KeptIn<S extends Schema, Name> = S[(Name extends `${infer Kind}/${string}` ? `${Kind}/` : Name) &
  keyof S]["initial"];

/** A value that this browser keeps. Where storage is blocked or full, it lasts until the page closes. */
export interface Stored<T> {
  /** What is kept at this moment, which another tab may just have changed. */
  read(): T;
  /** Returns whether the value will outlast the page. */
  write(value: T): boolean;
}

interface Keeper<S extends Schema> {
  stored<Name extends NameIn<S>>(name: Name): Stored<KeptIn<S, Name>>;
  /** The same as a signal, which follows other tabs. */
  persisted<Name extends NameIn<S>>(name: Name): Signal<KeptIn<S, Name>>;
}

/** The text last read or written under a name, that of its older versions, and what they came to. */
interface Loaded {
  text: string;
  migrated: string;
  value: unknown;
  whole: boolean;
}

const PREFIX = "dalmuti:";
const SET_ASIDE = `${PREFIX}set-aside:`;

const declarations: Schema = {};
const unsaved = new Map<string, unknown>();
const known = new Map<string, Loaded>();
const signals = new Map<string, { state: Signal<unknown>; refresh(): void }>();

/** What this page has found that it can't read, until the person has been told. */
export const unreadable = signal<readonly Topic[]>([]);

/** Each version has its own key, so a release can read an older one's data and never overwrites a newer one's. */
function keyOf(name: string, version: number): string {
  return `${PREFIX}${name}:${version}`;
}

function declarationOf(name: string): Declaration {
  return declarations[name.replace(/\/.*/s, "/")]!;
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
function load(name: string): Loaded {
  const { version, migrate, join, sift, initial, topic } = declarationOf(name);
  const migrated = JSON.stringify(migrate?.(older) ?? initial);
  const text = localStorage.getItem(keyOf(name, version)) ?? migrated;
  if (known.get(name)?.text !== text || known.get(name)?.migrated !== migrated) {
    const { value, whole } = sift(parsed(text));
    const isApart = join && text !== migrated && migrated !== JSON.stringify(initial);
    const all = isApart ? join(value, sift(parsed(migrated)).value) : value;
    known.set(name, { text, migrated, value: all, whole });
    if (!whole) unreadable.value = [...new Set([...unreadable.peek(), topic])];
  }
  return known.get(name)!;
}

/** What can't be read is copied first, so with no room for the copy it stays where it is. */
function save(name: string, value: unknown): boolean {
  const key = keyOf(name, declarationOf(name).version);
  try {
    const before = load(name);
    if (!before.whole) setAside(key, before.text);
    const text = JSON.stringify(value);
    localStorage.setItem(key, text);
    known.set(name, { ...before, text, value, whole: true });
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

function read(name: string): unknown {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    const { value, whole } = load(name);
    if (!whole) save(name, value);
    return value;
  } catch {
    reportAccess("local storage", false);
    return declarationOf(name).initial;
  }
}

function write(name: string, value: unknown): boolean {
  if (!save(name, value)) return false;
  // There may be room again for what was refused.
  for (const [other, waiting] of [...unsaved]) save(other, waiting);
  return true;
}

function persisted(name: string): Signal<unknown> {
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
  return signals.get(name)!.state;
}

export function keeperOf<S extends Schema>(schema: S): Keeper<S> {
  Object.assign(declarations, schema);
  return {
    stored: (name) => ({ read: () => read(name), write: (value) => write(name, value) }),
    persisted,
  };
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
