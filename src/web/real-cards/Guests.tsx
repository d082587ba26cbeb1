import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_PLAYERS } from "../../rules/options.ts";
import { faultInName, tidyText } from "../../table/state/typed-text.ts";
import { refusalText } from "../platform/languages/refusals.ts";
import t from "../platform/languages/texts/real.ts";
import { isolated, listOf } from "../platform/languages/words.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { FieldForm } from "../ui/fields/FieldForm.tsx";
import { Name } from "../ui/Name.tsx";
import { waitingIn } from "./evening.ts";
import { evening, note } from "./kept.ts";
import { Rename } from "./Rename.tsx";

/** Arrivals and departures. */
export function Guests(): JSX.Element {
  const [mistyped, setMistyped] = useState<string | null>(null);
  const { here } = evening.value;
  const waiting = waitingIn(evening.value);

  function add(text: string): string | null {
    const names = text
      .split(/[,;，、]/)
      .map(tidyText)
      .filter(Boolean);
    const faults = names.map((name, index) => faultInName(name, [...here, ...names.slice(0, index)]));
    const code =
      names.length === 0
        ? "name-empty"
        : here.length + names.length > MAX_PLAYERS
          ? "seats-full"
          : faults.find(Boolean);
    if (code) return refusalText({ code });
    note(...names.map((name) => ({ type: "arrive", name }) as const));
    return null;
  }

  return (
    <div class="stack">
      <FieldForm label={t("name")} repeats autocomplete="off" autocapitalize="words" onSubmit={add}>
        <Button type="submit">{t("add")}</Button>
      </FieldForm>
      <ul class="real-guests plain-list">
        {here.map((name) => (
          <li key={name}>
            <Button
              variant="quiet"
              icon="edit"
              aria-label={t("rename.title", { name: isolated(name) })}
              onClick={() => setMistyped(name)}
            >
              <Name>{name}</Name>
            </Button>
            <IconButton
              icon="close"
              label={t("leaves", { name: isolated(name) })}
              onClick={() => note({ type: "leave", name })}
            />
          </li>
        ))}
      </ul>
      {waiting.length > 0 && <p role="status">{t("waiting", { names: listOf(waiting.map(isolated)) })}</p>}
      {mistyped !== null && <Rename name={mistyped} onClose={() => setMistyped(null)} />}
    </div>
  );
}
