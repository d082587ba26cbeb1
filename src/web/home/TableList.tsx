import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { language } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/home.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Panel } from "../ui/Panel.tsx";
import { type Entry, useLocalEntries, useSharedEntries } from "./entries.ts";

/** The game that this device was last in, any table that waits for it, and any game that can't be read. */
export function TableList(): JSX.Element | null {
  const [showAll, setShowAll] = useState(false);
  const [doomed, setDoomed] = useState<Entry | null>(null);
  const entries = [...useSharedEntries(), ...useLocalEntries()].sort((a, b) => b.playedAt - a.playedAt);
  if (entries.length === 0) return null;

  const foremost = entries.filter(
    ({ yourTurn, local, playedAt }, index) => index === 0 || (yourTurn && !local) || playedAt === 0,
  );
  // One more game takes no more room than the button that would show it.
  const shown = showAll || entries.length === foremost.length + 1 ? entries : foremost;
  return (
    <Panel title={t("tables.title")} class="home-tables">
      <ul class="plain-list">
        {shown.map((entry) => (
          <li key={entry.address}>
            <a class="home-link" href={entry.address}>
              <Icon name={entry.icon} />
              <b>
                <bdi translate={false}>{entry.title}</bdi>{" "}
                {entry.yourTurn && <mark>{t("tables.yourTurn")}</mark>}
              </b>
              {entry.playedAt > 0 && (
                <span translate={false}>{[whenPlayed(entry.playedAt), ...entry.details].join(" · ")}</span>
              )}
            </a>
            <IconButton
              icon="close"
              label={t("tables.remove", { title: entry.title })}
              onClick={() => (entry.local ? setDoomed(entry) : entry.remove())}
            />
          </li>
        ))}
      </ul>
      {shown.length < entries.length && (
        <Button variant="quiet" class="home-all" onClick={() => setShowAll(true)}>
          {t("tables.all", { number: entries.length })}
        </Button>
      )}
      {doomed && (
        <Confirm
          words={(part) => t(`deleteSolo.${part}`)}
          onConfirm={doomed.remove}
          onClose={() => setDoomed(null)}
        />
      )}
    </Panel>
  );
}

/** The time if it was today, else the day. */
function whenPlayed(time: number): string {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString(language.value, { timeStyle: "short" })
    : date.toLocaleDateString(language.value, { day: "numeric", month: "short" });
}
