import "./chat.css";
import type { JSX, Ref } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PersonId } from "../../../table/state/table.ts";
import type { Reaction } from "../../../table/state/talk.ts";
import { isBlank, isLongerThan, MAX_CHAT_LENGTH, tidyText } from "../../../table/state/typed-text.ts";
import type { PersonView } from "../../../table/wire/view.ts";
import { refusalText } from "../../platform/languages/refusals.ts";
import t from "../../platform/languages/texts/chat.ts";
import common from "../../platform/languages/texts/common.ts";
import { useLayer } from "../../platform/router.ts";
import { Reactions } from "../../play/moments/Reactions.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields/Choice.tsx";
import { TextField } from "../../ui/fields/TextField.tsx";
import { Name } from "../../ui/Name.tsx";
import { toast } from "../../ui/Toast.tsx";
import type { Chat } from "./chat.ts";

/** A reader this near the end of the log is still following it. */
const NEAR_END_PX = 24;

interface ChatButtonProps {
  unread: number;
  open: boolean;
  button: Ref<HTMLButtonElement>;
  onClick: () => void;
}

export function ChatButton({ unread, open, button, onClick }: ChatButtonProps): JSX.Element {
  const label = unread > 0 ? t("unread", { count: unread }) : t("title");
  return (
    <span class="chat-opener">
      <IconButton ref={button} icon="chat" label={label} aria-expanded={open} onClick={onClick} />
      {unread > 0 && <b aria-hidden="true">{unread}</b>}
    </span>
  );
}

export function Said({ name, text }: { name: string; text: string }): JSX.Element {
  return (
    <>
      <b>
        <Name>{name}</Name>
      </b>{" "}
      <bdi>{text}</bdi>
    </>
  );
}

interface ChatPanelProps {
  chat: Chat;
  /** Those who may write from this device. */
  people: PersonView[];
  /** Without it there are no reactions, as before there is a table to show them on. */
  onReact: ((reaction: Reaction, as: PersonId) => void) | undefined;
  onClose: () => void;
}

export function ChatPanel({ chat, people, onReact, onClose }: ChatPanelProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const [following, setFollowing] = useState(true);
  useLayer(onClose);
  useLayoutEffect(() => {
    // On a touch screen the keyboard would hide the log from someone who came only to read.
    const field = matchMedia("(pointer: fine)").matches && panel.current!.querySelector("input");
    (field || log.current!).focus();
  }, []);
  useLayoutEffect(() => {
    if (!following) return;
    const element = log.current!;
    const toEnd = (): void => element.scrollTo(0, element.scrollHeight);
    toEnd();
    chat.markRead();
    // A phone's keyboard, or a notice, takes some of its height.
    const observer = new ResizeObserver(toEnd);
    observer.observe(element);
    return () => observer.disconnect();
  }, [following, chat.messages, chat.unsent]);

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
      <div
        ref={log}
        class="chat-log"
        role="log"
        aria-label={t("messages")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
          setFollowing(scrollHeight - scrollTop - clientHeight < NEAR_END_PX)
        }
      >
        {chat.messages.length + chat.unsent.length === 0 && <p class="soft">{t("empty")}</p>}
        {chat.messages.map(({ id, name, text }) => (
          <p key={id}>
            <Said name={name} text={text} />
          </p>
        ))}
        {chat.unsent.map(({ id, text }) => (
          <p key={id} class="soft">
            <bdi>{text}</bdi> <i>{t("sending")}</i>
          </p>
        ))}
      </div>
      {!following && chat.unread > 0 && (
        <Button class="chat-newer" icon="down" onClick={() => setFollowing(true)}>
          {t("newer")}
        </Button>
      )}
      <IconButton class="chat-close" icon="close" label={common("close")} onClick={onClose} />
      {people.length > 0 && (
        <Composer chat={chat} people={people} onReact={onReact} onSent={() => setFollowing(true)} />
      )}
    </aside>
  );
}

function Composer({
  chat,
  people,
  onReact,
  onSent,
}: Omit<ChatPanelProps, "onClose"> & { onSent: () => void }): JSX.Element {
  const [chosen, choose] = useState(people[0]!.id);
  const writer = (people.find(({ id }) => id === chosen) ?? people[0]!).id;

  function send(event: Event): void {
    event.preventDefault();
    if (isLongerThan(tidyText(chat.draft), MAX_CHAT_LENGTH))
      toast(refusalText({ code: "chat-too-long" }), "error");
    else if (!isBlank(chat.draft)) chat.send(writer);
    onSent();
  }

  return (
    <form class="chat-form" onSubmit={send}>
      {onReact && <Reactions onReact={(reaction) => onReact(reaction, writer)} />}
      {people.length > 1 && (
        <Select
          label={t("speaker")}
          hideLabel
          value={writer}
          options={people.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={choose}
        />
      )}
      <TextField
        class="chat-draft"
        label={t("message")}
        hideLabel
        placeholder={t("message")}
        value={chat.draft}
        autocomplete="off"
        enterKeyHint="send"
        onChange={chat.type}
      />
      <IconButton type="submit" data-repeats variant="secondary" icon="forward" label={t("send")} />
    </form>
  );
}
