import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PersonId } from "../../../table/state/table.ts";
import type { ChatLine } from "../../../table/state/talk.ts";
import { tidyText } from "../../../table/state/typed-text.ts";
import { ownPeople } from "../../connection/company.ts";
import type { SocketConnection } from "../../connection/socket.ts";
import { refusalText } from "../../platform/languages/refusals.ts";
import { newSecret } from "../../platform/random.ts";
import type { Kept } from "../../storage/schema.ts";
import { stored } from "../../storage/storage.ts";
import { toast } from "../../ui/Toast.tsx";

export type Message = Extract<ChatLine, { text: string }>;

/** What outlasts a reload. */
type KeptChat = NonNullable<Kept<"chat/">>;

export interface Chat extends Omit<KeptChat, "read"> {
  messages: Message[];
  unread: number;
  markRead(): void;
  type(draft: string): void;
  /** Sends the draft. */
  send(as: PersonId): void;
}

/** The page holds on to messages that the table has dropped, so that none slides away from a reader. */
const MESSAGES_HELD = 1000;

export function isMessage(line: ChatLine): line is Message {
  return "text" in line;
}

export function useChat(connection: SocketConnection): Chat {
  const view = connection.view.value;
  const held = useRef<Message[]>([]);
  const messages = useMemo(() => {
    const fresh = view.chat.filter(isMessage).filter(({ id }) => id > (held.current.at(-1)?.id ?? 0));
    held.current = [...held.current, ...fresh].slice(-MESSAGES_HELD);
    return held.current;
  }, [view.chat]);
  const latest = messages.at(-1)?.id ?? 0;

  const store = stored(`chat/${connection.code}`);
  const [kept, setKept] = useState(() => store.read() ?? { read: latest, draft: "", unsent: [] });
  useEffect(() => void store.write(kept), [kept]);
  const change = (part: (now: KeptChat) => Partial<KeptChat>): void =>
    setKept((now) => ({ ...now, ...part(now) }));

  // One at a time, so that they keep their order.
  const [next] = kept.unsent;
  const online = connection.online.value;
  useEffect(() => {
    if (!next || !online) return;
    let current = true;
    const { id, as, text } = next;
    void connection.send({ type: "chat", as, text }, id).then((reply) => {
      if (!current) return;
      if (!reply.ok) toast(refusalText(reply), "error");
      change(({ unsent, draft }) => ({
        unsent: unsent.filter((other) => other.id !== id),
        draft: reply.ok ? draft : `${text} ${draft}`.trim(),
      }));
    });
    return () => {
      current = false;
    };
  }, [next, online]);

  const own = ownPeople(view).map(({ id }) => id);
  return {
    ...kept,
    messages,
    unread: messages.filter(({ id, person }) => id > kept.read && !own.includes(person)).length,
    markRead: () => kept.read !== latest && change(() => ({ read: latest })),
    type: (draft) => change(() => ({ draft })),
    send: (as) =>
      change(({ unsent, draft }) => ({
        draft: "",
        unsent: [...unsent, { id: newSecret(), as, text: tidyText(draft) }],
      })),
  };
}
