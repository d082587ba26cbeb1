import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CODE_LENGTH, parseCode } from "../../../table/wire/code.ts";
import { variantCodeIn } from "../../house-rules/link.ts";
import t from "../../platform/languages/texts/home.ts";
import { href, navigate } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { FieldForm } from "../../ui/fields/FieldForm.tsx";

/** Goes to the table whose code was typed or whose link was pasted, or to the variant in a link from any site. */
export function CodeForm(): JSX.Element {
  const [typed, setTyped] = useState(false);
  function submit(text: string): string | null {
    const variant = variantCodeIn(text);
    if (variant !== null) {
      navigate(href("variant", variant));
      return null;
    }
    const code = parseCode(text);
    // A link to a seat or to the shared screen keeps its meaning.
    const rest = /\/(seat\/[0-9a-f]+|screen)\b/.exec(text)?.[1]?.split("/") ?? [];
    if (code === null) return t("code.malformed", { length: CODE_LENGTH });
    navigate(href("table", code, ...rest));
    return null;
  }

  return (
    <FieldForm
      label={t("code.label")}
      placeholder={t("code.placeholder")}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck={false}
      enterKeyHint="go"
      onChange={() => setTyped(true)}
      onSubmit={submit}
    >
      {typed && <Button type="submit">{t("code.join")}</Button>}
    </FieldForm>
  );
}
