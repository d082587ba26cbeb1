import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolated } from "../connection/company.ts";
import { knownTables, unlistTable } from "../connection/known-tables.ts";
import { deleteSolo, listSolo, type SoloListing } from "../connection/solo.ts";
import homeText from "../platform/languages/en/home.json";
import { language, useText } from "../platform/languages/text.ts";
import { listOf } from "../platform/languages/words.ts";
import { href } from "../platform/router.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { Panel } from "../ui/Panel.tsx";

const SHOWN_AT_FIRST = 3;

interface Entry {
  address: string;
  icon: IconName;
  title: string;
  details: string[];
  playedAt: number;
  remove(): void;
}

/** This device's shared tables and solo games, the latest first. */
export function TableList(): JSX.Element | null {
  const t = useText(homeText);
  const [soloGames, setSoloGames] = useState<SoloListing[]>([]);
  const [showAll, setShowAll] = useState(false);
  const [doomed, setDoomed] = useState<string | null>(null);
  const refresh = (): void => void listSolo().then(setSoloGames, console.error);
  useEffect(refresh, []);

  const shared = knownTables.value.map(
    ({ code, playedAt, hand, names }): Entry => ({
      address: href("table", code),
      icon: "people",
      title: t("tables.shared", { code }),
      details: [
        hand === 0 ? t("tables.lobby") : t("tables.hand", { number: hand }),
        listOf(names.map(isolated)),
      ],
      playedAt,
      remove: () => unlistTable(code),
    }),
  );
  const solo = soloGames.map(
    ({ id, playedAt, players, handsPlayed }): Entry => ({
      address: href("solo", id),
      icon: "bot",
      title: t("tables.solo", { count: players - 1 }),
      details: [t("tables.hand", { number: handsPlayed + 1 })],
      playedAt,
      remove: () => setDoomed(id),
    }),
  );
  const entries = [...shared, ...solo].sort((a, b) => b.playedAt - a.playedAt);
  if (entries.length === 0) return null;

  const shown = showAll ? entries : entries.slice(0, SHOWN_AT_FIRST);
  return (
    <Panel title={t("tables.title")} class="home-tables">
      <ul class="plain-list">
        {shown.map(({ address, icon, title, details, playedAt, remove }) => (
          <li key={address}>
            <a class="home-link" href={address}>
              <Icon name={icon} />
              <b>{title}</b>
              <span>{[whenPlayed(playedAt), ...details].join(" · ")}</span>
            </a>
            <IconButton icon="close" label={t("tables.remove", { title })} onClick={remove} />
          </li>
        ))}
      </ul>
      {shown.length < entries.length && (
        <Button variant="quiet" onClick={() => setShowAll(true)}>
          {t("tables.all", { number: entries.length })}
        </Button>
      )}
      {doomed && (
        <Confirm
          words={(part) => t(`deleteSolo.${part}`)}
          onConfirm={() => deleteSolo(doomed).then(refresh)}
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
