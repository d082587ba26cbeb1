import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { PersonId } from "../../table/state/table.ts";
import { viewsOnDevice } from "../../table/wire/view.ts";
import type { Connection } from "../connection/connection.ts";
import t from "../platform/languages/texts/game.ts";
import learn from "../platform/languages/texts/learn.ts";
import { shortcutsOn } from "../platform/preferences.ts";
import { Switch } from "../ui/fields/Switch.tsx";
import { optionsOf, ownOptions } from "./turn/options.ts";

function option(on: Signal<boolean>, label: string, hint: string): JSX.Element {
  return <Switch label={label} hint={hint} checked={on.value} onChange={(checked) => (on.value = checked)} />;
}

interface PlayOptionsProps {
  connection: Connection;
  /** Whose they are, on a shared device. */
  person?: PersonId;
}

/** A person's settings for passing and for learning, and the device's keys. */
export function PlayOptions({ connection, person }: PlayOptionsProps): JSX.Element {
  const table = connection.view.value;
  const options = optionsOf(viewsOnDevice(table).find(({ you }) => you.id === person) ?? table);
  return (
    <>
      {option(
        options.forcedPasses,
        t("options.forced"),
        t(options === ownOptions ? "options.forcedHint" : "options.forcedShared"),
      )}
      {option(options.prompts, learn("options.prompts"), learn("options.promptsHint"))}
      {option(options.counter, learn("options.counter"), learn("options.counterHint"))}
      {option(shortcutsOn, t("options.shortcuts"), t("keys"))}
    </>
  );
}
