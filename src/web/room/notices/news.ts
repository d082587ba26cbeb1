import { useEffect, useRef, useState } from "preact/hooks";
import type { Notice } from "../../../table/state/notices.ts";
import { levelOf } from "../../../table/state/people.ts";
import { isTableRule } from "../../../table/state/settings.ts";
import type { PersonId } from "../../../table/state/table.ts";
import type { PersonView, TableView } from "../../../table/wire/view.ts";
import { company, isOnDevice } from "../../connection/company.ts";
import type { SocketConnection } from "../../connection/socket.ts";
import chat from "../../platform/languages/texts/chat.ts";
import t from "../../platform/languages/texts/room.ts";
import { isolated } from "../../platform/languages/words.ts";
import { stored } from "../../storage/storage.ts";
import { isMessage } from "../chat/chat.ts";
import { pagesOf } from "./pages.ts";
import { noticeText } from "./sentences.ts";

/** One line about something that has just happened around the table. */
export interface News {
  text: string;
  /** Who said it, if it is a message. */
  speaker?: string;
  /** A later line on the same topic makes this one needless. */
  topic?: string;
  /** It befell someone on this device, so it stays longer. */
  own?: boolean;
  /** The lobby shows the same thing, so it is not worth a line over the first hand. */
  inLobby?: boolean;
  /** It can be read again in the chat. */
  isMessage?: boolean;
  /** It is true only while a bot covers for this person. */
  covers?: PersonId;
  /** The id of the notice that it tells. */
  notice?: number;
}

const SHOWN_MS = 6000;
/** While other lines wait. */
const HURRIED_MS = 3500;
const MOST_WAITING = 20;
/** Someone who returns is told all that befell them, but of the rest only what is this recent. */
const RECENT_MS = 5 * 60_000;

function isOfRules(notice: Notice): boolean {
  return notice.type === "configured" && Object.keys(notice.settings).every(isTableRule);
}

function topicOf(notice: Notice): string {
  if (isOfRules(notice)) return "rules";
  if (notice.type === "configured") return Object.keys(notice.settings).join();
  if (notice.type === "stand-in-named" || notice.type === "host-returned") return "stand-in";
  return `${notice.type} ${"person" in notice && notice.person}`;
}

/** `after` is the last notice that this device was told. If it is new here, only its own people's are news. */
function told(view: TableView, after: number | null): News[] {
  return view.room.notices.flatMap((notice) => {
    const own = "person" in notice && isOnDevice(view, notice.person);
    const stale = after === null || view.now - notice.at > RECENT_MS;
    if (notice.id <= (after ?? 0) || (stale && !own)) return [];
    // The game screen tells a returner where they sit, beside their cards.
    if (own && notice.type === "returned") return [];
    // Each would tell the same rules.
    if (isOfRules(notice) && notice !== view.room.notices.findLast(isOfRules)) return [];
    const topic = topicOf(notice);
    const inLobby = view.stage === "lobby" && isOfRules(notice);
    const text = noticeText(notice, view.room.settings);
    const news = { topic, own, inLobby, notice: notice.id };
    if (notice.type !== "covered") return pagesOf(text).map((text) => ({ text, ...news }));
    // Someone who is back is uncovered a moment after their first view.
    if (own) return { text: t("news.wasCovered", { name: isolated(notice.name) }), ...news };
    return { text, covers: notice.person, ...news };
  });
}

function isCovered({ room }: TableView, person: PersonId): boolean {
  return room.people.some(({ id, covered }) => id === person && covered);
}

function cameAndWent(before: TableView, after: TableView): News[] {
  const only = (one: TableView, other: TableView): PersonView[] =>
    company(one.room).filter(
      (person) =>
        levelOf(person) === null &&
        !isOnDevice(one, person.id) &&
        !company(other.room).some(({ id }) => id === person.id),
    );
  const wasRemoved = (id: PersonId): boolean =>
    after.room.notices.some((notice) => notice.type === "removed" && notice.person === id);
  const { lost, claiming } = after.you;
  const denied = claiming.length < before.you.claiming.length && lost?.why === "denied";
  return [
    ...only(after, before).map(({ name }) => t("news.joined", { name: isolated(name) })),
    ...only(before, after)
      .filter(({ id }) => !wasRemoved(id))
      .map(({ name }) => t("news.left", { name: isolated(name) })),
    ...(denied ? [t("door.lost.denied", { name: isolated(lost.name) })] : []),
  ].map((text) => ({ text, topic: "company", inLobby: after.stage === "lobby" }));
}

/** Others' messages, and the reactions of those who have no seat on the board to show them at. */
function said(before: TableView, after: TableView): News[] {
  const heard = before.chat.at(-1)?.id ?? 0;
  return after.chat.flatMap((line): News[] => {
    const { id, person, name: speaker } = line;
    if (id <= heard) return [];
    if (isMessage(line))
      return isOnDevice(after, person)
        ? []
        : pagesOf(line.text).map((text) => ({ speaker, text, isMessage: true }));
    if (after.hand?.seats.includes(person)) return [];
    const text = chat(`reaction.${line.reaction}`);
    return [{ speaker, text, topic: `reaction ${person}` }];
  });
}

/** The news, a line at a time. What has been told is remembered for a seat, so that a return tells the rest. */
export function useNews({ code, view: latest }: SocketConnection, chatOpen = false): News | null {
  const view = latest.value;
  const [queue, setQueue] = useState<News[]>([]);
  const store = stored(`told/${code}`);
  const seated = view.you.id !== null;
  const lastNotice = view.room.notices.at(-1)?.id ?? 0;
  const before = useRef({ view, notice: seated ? store.read() : null });

  useEffect(() => {
    const { view: old, notice } = before.current;
    before.current = { view, notice: lastNotice };
    const holds = ({ inLobby, isMessage, covers }: News): boolean =>
      !(inLobby && view.stage !== "lobby") &&
      !(isMessage && chatOpen) &&
      (!covers || isCovered(view, covers));
    const fresh = [...told(view, notice), ...cameAndWent(old, view), ...said(old, view)].filter(holds);
    const stands = (old: News): boolean =>
      holds(old) && !(old.topic && fresh.some(({ topic }) => topic === old.topic));
    if (fresh.length === 0 && seated && !queue.some(stands)) store.write(lastNotice);
    if (fresh.length === 0 && queue.every(stands)) return;
    setQueue((waiting) => {
      const all = [...waiting.filter(stands), ...fresh];
      // Messages can be read again in the chat, so they give way.
      return [
        ...all.filter((news) => !news.speaker),
        ...all.filter((news) => news.speaker).slice(-MOST_WAITING),
      ];
    });
  }, [view.room, view.chat, view.stage, view.you.claiming.length, chatOpen]);

  const [news = null] = queue;
  const hurried = queue.length > 1;
  useEffect(() => {
    if (news === null) return;
    const next = (): void => {
      if (document.hidden) return;
      if (seated && news.notice) store.write(news.notice);
      setQueue((waiting) => waiting.filter((other) => other !== news));
    };
    const timer = setInterval(next, (hurried ? HURRIED_MS : SHOWN_MS) * (news.own ? 2 : 1));
    return () => clearInterval(timer);
  }, [news, hurried]);
  return news;
}
