import "../../ui/field-form.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CODE_LENGTH, parseCode } from "../../../table/wire/code.ts";
import homeText from "../../platform/languages/en/home.json";
import { useText } from "../../platform/languages/text.ts";
import { href, navigate } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields/TextField.tsx";

/** Goes to the table whose code was typed or whose link was pasted. */
export function CodeForm(): JSX.Element {
  const t = useText(homeText);
  const [text, setText] = useState("");
  const [malformed, setMalformed] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    const code = parseCode(text);
    // A link to a seat or to the shared screen keeps its meaning.
    const rest = /\/(seat\/[0-9a-f]+|screen)\b/.exec(text)?.[1]?.split("/") ?? [];
    if (code === null) setMalformed(true);
    else navigate(href("table", code, ...rest));
  }

  return (
    <form class="field-form" onSubmit={submit}>
      <TextField
        label={t("code.label")}
        placeholder={t("code.placeholder")}
        value={text}
        error={malformed ? t("code.malformed", { length: CODE_LENGTH }) : null}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterKeyHint="go"
        onChange={(next) => {
          setText(next);
          setMalformed(false);
        }}
      />
      <Button type="submit">{t("code.join")}</Button>
    </form>
  );
}
