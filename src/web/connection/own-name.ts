import { useState } from "preact/hooks";
import { faultInName, tidyText } from "../../table/state/typed-text.ts";
import { refusalText } from "../platform/languages/refusals.ts";
import t from "../platform/languages/texts/home.ts";
import { persisted } from "../storage/first-schema.ts";

const remembered = persisted("name");
/** The face last chosen on this device, which goes with its owner to each new table. */
export const ownFace = persisted("face");
const luck = Math.random();

export interface OwnName {
  text: string;
  /** It is ours, and not one that they typed, now or before. */
  suggested: boolean;
  error: string | null;
  onChange(text: string): void;
  /** The tidied name, which is then remembered; or null, with the reason shown. */
  confirm(): string | null;
}

export function rememberName(name: string): void {
  remembered.value = name;
}

/**
 * The name in a form: what was typed, else the one `known` here or used last, else a suggestion not `taken`.
 * A `guest` gets no suggestion, since the others must know who has come.
 */
export function useOwnName(taken: readonly string[] = [], known?: string | null, guest = false): OwnName {
  const suggestions = t("suggestions").split(", ");
  const [typed, setTyped] = useState<string | null>(null);
  const [tried, setTried] = useState(false);

  const first = Math.floor(luck * suggestions.length);
  const offers = [
    known ?? "",
    remembered.value,
    ...(guest ? [] : [...suggestions.slice(first), ...suggestions]),
  ];
  const fallback = guest ? remembered.value : `${suggestions[first]} ${taken.length}`;
  const text = typed ?? offers.find((name) => !faultInName(name, taken)) ?? fallback;
  const name = tidyText(text);
  const fault = faultInName(name, taken);
  return {
    text,
    suggested: typed === null && text !== known && (text !== remembered.value || suggestions.includes(text)),
    error: tried && fault ? refusalText({ code: fault }) : null,
    onChange(next) {
      setTyped(next);
      setTried(false);
      if (!faultInName(tidyText(next), [])) rememberName(tidyText(next));
    },
    confirm() {
      setTried(fault !== null);
      if (fault) return null;
      // A suggestion does not replace a name of one's own that happens to be taken here.
      if (remembered.value === "") rememberName(name);
      return name;
    },
  };
}
