// The files are in i18next's format. That library would be a seventh of all that a page loads before its first card.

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

/** `count` chooses the plural form, or with `ordinal` the ordinal one. `defaultValue` stands in for an unknown key. */
export type Text<Texts> = (key: Key<Texts>, values?: Record<string, unknown>) => string;

const translations = new Map<string, object>();
const plurals = new Map<string, Intl.PluralRules>();

export function addTranslation(language: Language, namespace: string, texts: object): void {
  translations.set(`${language}/${namespace}`, texts);
}

export function isTranslated(language: Language, namespace: string): boolean {
  return language === "en" || translations.has(`${language}/${namespace}`);
}

/** This text in a language. Whatever has no translation yet is given in English. */
export function textIn<Texts extends English>(english: Texts, language = (): Language => "en"): Text<Texts> {
  return (key, values = {}) => {
    const wanted = language();
    const translation = translations.get(`${wanted}/${english.namespace}`);
    return (
      say(translation, wanted, key, values) ??
      say(english, "en", key, values) ??
      String(values.defaultValue ?? key)
    );
  };
}

function say(
  texts: object | undefined,
  language: Language,
  key: string,
  values: Record<string, unknown>,
): string | undefined {
  const at = (path: string): unknown =>
    path
      .split(".")
      .reduce<unknown>((part, name) => (part as Record<string, unknown> | undefined)?.[name], texts);
  const sentence = at(key + formOf(language, values)) ?? at(key);
  if (typeof sentence !== "string") return undefined;
  return sentence.replace(/{{(\w+)(, number[^}]*)?}}/g, (_, name: string, format?: string) => {
    if (!format) return String(values[name] ?? "");
    const options = [...format.matchAll(/(\w+): (\d+)/g)].map(([, option, digits]) => [
      option,
      Number(digits),
    ]);
    return (values[name] as number).toLocaleString(language, Object.fromEntries(options));
  });
}

function formOf(language: Language, { count, ordinal }: Record<string, unknown>): string {
  if (typeof count !== "number") return "";
  const type = ordinal ? "ordinal" : "cardinal";
  const rules = plurals.get(language + type) ?? new Intl.PluralRules(language, { type });
  plurals.set(language + type, rules);
  return `${ordinal ? "_ordinal" : ""}_${rules.select(count)}`;
}
