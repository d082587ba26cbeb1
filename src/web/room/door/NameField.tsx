import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OwnName } from "../../connection/own-name.ts";
import t from "../../platform/languages/texts/home.ts";
import { TextField } from "../../ui/fields/TextField.tsx";

/** A suggestion makes way for typing by turning into the placeholder, since a tap in WebKit undoes a selection. */
export function NameField({ name }: { name: OwnName }): JSX.Element {
  const [focused, setFocused] = useState(false);
  const givesWay = focused && name.suggested;
  return (
    <TextField
      label={t("yourName")}
      value={givesWay ? "" : name.text}
      placeholder={givesWay ? name.text : undefined}
      error={name.error}
      autocomplete="nickname"
      autocapitalize="words"
      spellcheck={false}
      onChange={name.onChange}
      onFocus={(event) => {
        setFocused(true);
        event.currentTarget.select();
      }}
      onBlur={() => setFocused(false)}
    />
  );
}
