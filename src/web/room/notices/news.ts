import { useEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../../../table/state/table.ts";
import type { TableView } from "../../../table/wire/view.ts";
import { humans, isHost } from "../../connection/company.ts";

/** Something that has just happened around the table. */
export type News =
  { kind: "said"; line: ChatLine } | { kind: "joined" | "left"; name: string } | { kind: "nowHost" };

const SHOWN_MS = 6000;

/** The most notable change between two views, if any. */
function newsBetween(before: TableView, after: TableView): News | null {
  if (isHost(after) && !isHost(before)) return { kind: "nowHost" };
  const line = after.chat.at(-1);
  if (line && line.id !== before.chat.at(-1)?.id) return { kind: "said", line };
  const newcomer = (from: TableView, to: TableView): string | undefined =>
    humans(to.room).find(({ id }) => id !== to.you.id && !humans(from.room).some((other) => other.id === id))
      ?.name;
  const joined = newcomer(before, after);
  if (joined) return { kind: "joined", name: joined };
  const left = newcomer(after, before);
  return left ? { kind: "left", name: left } : null;
}

/** The latest news, for a few seconds. */
export function useNews(view: TableView): News | null {
  const [news, setNews] = useState<News | null>(null);
  const before = useRef(view);
  useEffect(() => {
    const fresh = newsBetween(before.current, view);
    before.current = view;
    if (fresh) setNews(fresh);
  }, [view.room, view.chat]);
  useEffect(() => {
    const timer = setTimeout(() => setNews(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return news;
}
