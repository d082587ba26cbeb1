import { type ReadonlySignal, signal } from "@preact/signals";
import { createInstance } from "i18next";
import { useMemo } from "preact/hooks";
import { stored } from "../storage.ts";

export const LANGUAGES = ["en", "de", "ko"] as const;
export type Language = (typeof LANGUAGES)[number];
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", de: "Deutsch", ko: "한국어" };

/** Each namespace's English text. A file `en/<namespace>.d.ts` adds its own. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Namespaces {}
export type Namespace = keyof Namespaces;

type WithoutPlural<Name> = Name extends `${infer Stem}_${string}` ? Stem : Name;
type KeysOf<Texts> = {
  [Name in keyof Texts & string]: Texts[Name] extends string
    ? WithoutPlural<Name>
    : `${Name}.${KeysOf<Texts[Name]>}`;
}[keyof Texts & string];

export type Key<N extends Namespace> = KeysOf<Namespaces[N]>;
export type Text<N extends Namespace> = (key: Key<N>, values?: Record<string, unknown>) => string;

const bundles = {
  en: () => import("./en/index.ts"),
  de: () => import("./de/index.ts"),
  ko: () => import("./ko/index.ts"),
};
const chosen = stored<string>("language", 1);
const shown = signal<Language>("en");
const i18next = createInstance();
// Preact escapes whatever it shows.
i18next.init({ resources: {}, fallbackLng: false, interpolation: { escapeValue: false } });

/** The language on screen. */
export const language: ReadonlySignal<Language> = shown;

async function show(next: Language): Promise<void> {
  for (const [file, texts] of Object.entries((await bundles[next]()).default)) {
    i18next.addResourceBundle(next, file.slice("./".length, -".json".length), texts);
  }
  shown.value = next;
}

/** Adds a namespace that comes with the code that uses it. */
export function addText(namespace: Namespace, texts: Record<Language, object>): void {
  for (const tag of LANGUAGES) i18next.addResourceBundle(tag, namespace, texts[tag]);
}

/** Loads the language chosen on this device, or else the browser's first that we speak. */
export async function startText(): Promise<void> {
  const wanted = [chosen.read(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  await show(wanted.find((tag): tag is Language => LANGUAGES.includes(tag as Language)) ?? "en");
  language.subscribe((tag) => {
    document.documentElement.lang = tag;
  });
}

export async function chooseLanguage(next: Language): Promise<void> {
  await show(next);
  chosen.write(next);
}

/** A namespace's text in the language on screen, for use outside components. */
export function textOf<N extends Namespace>(namespace: N): Text<N> {
  return (key, values) => i18next.t(key as string, { ...values, ns: namespace, lng: language.value });
}

/** A namespace's text. The component renders again, with a new function, when the language changes. */
export function useText<N extends Namespace>(namespace: N): Text<N> {
  return useMemo(() => textOf(namespace), [namespace, language.value]);
}
