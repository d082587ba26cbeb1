import type { JSX } from "preact";
import { useText } from "../languages/text.ts";
import { TextField } from "../ui/TextField.tsx";
import type { OwnName } from "./own-name.ts";

export function NameField({ name }: { name: Omit<OwnName, "confirm"> }): JSX.Element {
  const t = useText("home");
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
    />
  );
}
