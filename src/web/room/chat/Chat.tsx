import "./chat.css";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../../../table/state/table.ts";
import { REACTIONS } from "../../../table/state/table.ts";
import { isBlank } from "../../../table/state/typed-text.ts";
import type { TableView } from "../../../table/wire/view.ts";
import { act } from "../../connection/act.ts";
import type { Connection } from "../../connection/connection.ts";
import chatText from "../../platform/languages/en/chat.json";
import commonText from "../../platform/languages/en/common.json";
import { useText } from "../../platform/languages/text.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields/TextField.tsx";
import { Name } from "../../ui/Name.tsx";

/** Far over the table's own limit, which it explains, and under the size at which a socket is closed. */
export const LONGEST_SENT = 4000;

export interface ChatState {
  open: boolean;
  unread: number;
  toggle(): void;
  opener: RefObject<HTMLSpanElement | null>;
}

export function useChat({ chat, you }: TableView): ChatState {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLSpanElement>(null);
  const latest = chat.at(-1)?.id ?? 0;
  const read = useRef(latest);
  if (open) read.current = latest;
  return {
    open,
    opener,
    // A reaction is of the moment, and not worth calling anyone back to.
    unread: chat.filter((line) => line.id > read.current && line.person !== you.id && "text" in line).length,
    toggle() {
      if (open) opener.current?.querySelector("button")?.focus();
      setOpen(!open);
    },
  };
}

export function ChatButton({ chat: { open, unread, toggle, opener } }: { chat: ChatState }): JSX.Element {
  const t = useText(chatText);
  return (
    <span ref={opener} class="chat-opener">
      <IconButton
        icon="chat"
        label={unread > 0 ? t("unread", { count: unread }) : t("title")}
        aria-expanded={open}
        onClick={toggle}
      />
      {unread > 0 && <b aria-hidden="true">{unread}</b>}
    </span>
  );
}

/** Each reader gets a reaction in their own language. */
export function Said({ line }: { line: ChatLine }): JSX.Element {
  const t = useText(chatText);
  return (
    <>
      <b>
        <Name>{line.name}</Name>
      </b>{" "}
      {"text" in line ? <Name>{line.text}</Name> : <i>{t(`reaction.${line.reaction}`)}</i>}
    </>
  );
}

export function ChatPanel({
  connection,
  onClose,
}: {
  connection: Connection;
  onClose: () => void;
}): JSX.Element {
  const t = useText(chatText);
  const { chat, you } = connection.view.value!;
  const panel = useRef<HTMLElement>(null);
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // On a touch screen the keyboard would hide the hand from someone who came only to react.
    const field = matchMedia("(pointer: fine)").matches && panel.current!.querySelector("input");
    (field || log.current!).focus();
  }, []);
  useLayoutEffect(() => log.current!.scrollTo(0, log.current!.scrollHeight), [chat]);

  return (
    <aside
      ref={panel}
      class="chat"
      aria-label={t("title")}
      onKeyDown={(event) => {
        // These keys are not meant for the game.
        event.stopPropagation();
        if (event.key === "Escape") onClose();
      }}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
      <div ref={log} class="chat-log" role="log" aria-label={t("messages")} tabIndex={0}>
        {chat.length === 0 && <p class="soft">{t("empty")}</p>}
        {chat.map((line) => (
          <p key={line.id}>
            <Said line={line} />
          </p>
        ))}
      </div>
      <IconButton class="chat-close" icon="close" label={useText(commonText)("close")} onClick={onClose} />
      {you.id !== null && <Composer connection={connection} onReact={onClose} />}
    </aside>
  );
}

function Composer({ connection, onReact }: { connection: Connection; onReact: () => void }): JSX.Element {
  const t = useText(chatText);
  const [text, setText] = useState("");

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (isBlank(text)) return;
    setText("");
    if (!(await act(connection, { type: "chat", text }))) setText((typed) => typed || text);
  }

  return (
    <>
      <fieldset class="chat-reactions" aria-label={t("reactions")}>
        {REACTIONS.map((reaction) => (
          <Button
            key={reaction}
            onClick={() => {
              void act(connection, { type: "react", reaction });
              if (matchMedia("(max-width: 60rem)").matches) onReact();
            }}
          >
            {t(`reaction.${reaction}`)}
          </Button>
        ))}
      </fieldset>
      <form class="chat-form" onSubmit={send}>
        <TextField
          label={t("message")}
          hideLabel
          placeholder={t("message")}
          value={text}
          autocomplete="off"
          maxLength={LONGEST_SENT}
          enterKeyHint="send"
          onChange={setText}
        />
        <IconButton type="submit" variant="secondary" icon="forward" label={t("send")} />
      </form>
    </>
  );
}
