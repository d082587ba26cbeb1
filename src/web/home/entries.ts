import { useEffect, useState } from "preact/hooks";
import type { Glances } from "../../table/wire/hosting.ts";
import { knownTables, unlistTable } from "../connection/known-tables.ts";
import { glanceAt } from "../connection/server.ts";
import { listSolo, type SoloListing } from "../connection/solo.ts";
import { deleteSolo } from "../connection/solo-store.ts";
import t from "../platform/languages/texts/home.ts";
import { isolated, listOf } from "../platform/languages/words.ts";
import { href } from "../platform/router.ts";
import type { IconName } from "../ui/Icon.tsx";

/** A game that this device can go back to. */
export interface Entry {
  address: string;
  icon: IconName;
  title: string;
  details: string[];
  /** 0 if that is not known. */
  playedAt: number;
  yourTurn: boolean;
  /** A game on this device is deleted; a shared table only leaves the list. */
  local: boolean;
  remove(): void;
}

type About = Omit<Entry, "address" | "local" | "remove">;

const GLANCE_EVERY_MS = 15_000;

/** Shared tables, as the server last said that they stand. One that has been deleted is forgotten. */
export function useSharedEntries(): Entry[] {
  const [glances, setGlances] = useState<Glances>({});
  useEffect(() => {
    async function glance(): Promise<void> {
      const codes = knownTables.peek().map(({ code }) => code);
      if (codes.length === 0 || document.hidden) return;
      const seen = await glanceAt(codes);
      for (const code of codes) if (seen[code] === null) unlistTable(code);
      setGlances(seen);
    }
    void glance();
    const timer = setInterval(glance, GLANCE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  return knownTables.value.map(({ code, playedAt, names, ...known }) => {
    const { hand, yourTurn } = glances[code] ?? { hand: known.hand, yourTurn: false };
    return {
      address: href("table", code),
      icon: "people",
      title: t("tables.shared", { code }),
      details: [
        hand === 0 ? t("tables.lobby") : t("tables.hand", { number: hand }),
        listOf(names.map(isolated)),
      ],
      playedAt,
      yourTurn,
      local: false,
      remove: () => unlistTable(code),
    };
  });
}

export function useLocalEntries(): Entry[] {
  const [games, setGames] = useState<(SoloListing | { id: string })[]>([]);
  const refresh = (): void => void listSolo().then(setGames, console.error);
  useEffect(refresh, []);
  const about = ({ playedAt, people, bots, hand, yourTurn }: SoloListing): About => ({
    icon: people.length > 1 ? "people" : "bot",
    title: people.length > 1 ? t("tables.together") : t("tables.solo", { count: bots }),
    details: [
      t("tables.hand", { number: hand }),
      ...(people.length > 1 ? [listOf(people.map(isolated))] : []),
    ],
    playedAt,
    yourTurn,
  });
  const unreadable: About = {
    icon: "warning",
    title: t("tables.unreadable"),
    details: [],
    playedAt: 0,
    yourTurn: false,
  };
  return games.map((game) => ({
    ...("hand" in game ? about(game) : unreadable),
    address: href("solo", game.id),
    local: true,
    remove: () => deleteSolo(game.id).then(refresh),
  }));
}
