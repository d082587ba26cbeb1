import { createInstance } from "i18next";

export const LANGUAGES = ["en", "de", "ko"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A file of English text. Code imports the ones that it uses, so they load with it and can't be missing. */
export interface English {
  namespace: string;
}

type WithoutPlural<Name> = Name extends `${infer Stem}_${string}` ? Stem : Name;

export type Key<Texts> = {
  [Name in keyof Texts & string]: Texts[Name] extends string
    ? WithoutPlural<Name>
    : `${Name}.${Key<Texts[Name]>}`;
}[keyof Texts & string];

export type Text<Texts> = (key: Key<Texts>, values?: Record<string, unknown>) => string;

const i18next = createInstance();
// Preact escapes whatever it shows, and a terminal needs no escaping.
i18next.init({ resources: {}, fallbackLng: "en", interpolation: { escapeValue: false } });

export function addTranslation(language: Language, namespace: string, texts: object): void {
  i18next.addResourceBundle(language, namespace, texts);
}

/** This text in a language. Whatever has no translation yet is given in English. */
export function textIn<Texts extends English>(english: Texts, language = (): Language => "en"): Text<Texts> {
  const { namespace } = english;
  if (!i18next.hasResourceBundle("en", namespace)) addTranslation("en", namespace, english);
  return (key, values) => i18next.t(key as string, { ...values, ns: namespace, lng: language() });
}
