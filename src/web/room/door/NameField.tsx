import type { JSX } from "preact";
import type { OwnName } from "../../connection/own-name.ts";
import homeText from "../../platform/languages/en/home.json";
import { useText } from "../../platform/languages/text.ts";
import { TextField } from "../../ui/fields/TextField.tsx";

/** Typing replaces a suggestion, wherever the caret is: a tap on a phone undoes the selection made on focus. */
export function NameField({ name }: { name: OwnName }): JSX.Element {
  const t = useText(homeText);
  function selectSuggestion({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (name.suggested) currentTarget.select();
  }
  return (
    <TextField
      label={t("yourName")}
      value={name.text}
      error={name.error}
      autocomplete="nickname"
      autocapitalize="words"
      spellcheck={false}
      onChange={name.onChange}
      onFocus={(event) => event.currentTarget.select()}
      onClick={selectSuggestion}
      onBeforeInput={selectSuggestion}
    />
  );
}
