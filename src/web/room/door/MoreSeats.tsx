import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tidyText } from "../../../table/state/typed-text.ts";
import type { NewConnection } from "../../connection/connection.ts";
import { refusalText } from "../../platform/languages/refusals.ts";
import t from "../../platform/languages/texts/room.ts";
import { isolated, listOf } from "../../platform/languages/words.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields/TextField.tsx";
import { Panel } from "../../ui/Panel.tsx";

/** A locked table shows no names to tap, so those who share this device type theirs. */
export function MoreSeats({ connection }: { connection: NewConnection }): JSX.Element {
  const [name, setName] = useState("");
  const [error, setError] = useState<string>();
  const [asked, setAsked] = useState<string[]>([]);

  async function ask(event: Event): Promise<void> {
    event.preventDefault();
    const reply = await connection.send({ type: "knock", name });
    setError(reply.ok ? undefined : refusalText(reply));
    if (!reply.ok) return;
    setAsked((before) => [...new Set([...before, isolated(tidyText(name))])]);
    setName("");
  }

  return (
    <Panel>
      <form class="stack" onSubmit={ask}>
        <TextField
          label={t("claim.more")}
          value={name}
          error={error}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          onChange={setName}
        />
        <Button type="submit">{t("outside.askToo")}</Button>
        <p class="soft small" aria-live="polite">
          {asked.length > 0 && t("outside.askedToo", { names: listOf(asked) })}
        </p>
      </form>
    </Panel>
  );
}
