import "../ui/frame.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PersonId } from "../../table/state/table.ts";
import type { Reaction } from "../../table/state/talk.ts";
import { act } from "../connection/act.ts";
import { ownPeople } from "../connection/company.ts";
import { hasHand } from "../connection/connection.ts";
import type { SocketConnection } from "../connection/socket.ts";
import { Game } from "../play/Game.tsx";
import { ChatButton, ChatPanel } from "./chat/ChatPanel.tsx";
import { useChat } from "./chat/chat.ts";
import { Lobby } from "./lobby/Lobby.tsx";
import { MenuButton } from "./menu/MenuButton.tsx";
import { Notices } from "./notices/Notices.tsx";
import { useNews } from "./notices/news.ts";

const roomyScreen = matchMedia(
  "(orientation: portrait) and (min-height: 52rem), (orientation: landscape) and (min-width: 56rem)",
);
/** Whether the chat fits beside the whole game. Otherwise it takes the board's place, and never a card's. */
const roomy = signal(roomyScreen.matches);
roomyScreen.addEventListener("change", () => {
  roomy.value = roomyScreen.matches;
});

/** A shared table for a player or a spectator. */
export function AtTable({ connection }: { connection: SocketConnection }): JSX.Element {
  const view = connection.view.value;
  const chat = useChat(connection);
  const [chatOpen, setChatOpen] = useState(false);
  const chatButton = useRef<HTMLButtonElement>(null);
  const news = useNews(connection, chatOpen);
  const beside = roomy.value || view.stage === "lobby";

  function closeChat(): void {
    chatButton.current?.focus();
    setChatOpen(false);
  }

  function react(reaction: Reaction, as: PersonId): void {
    void act(connection, { type: "react", reaction, as });
    // It is seen on the board, which the chat may be hiding.
    if (!beside) closeChat();
  }

  const panel = chatOpen && (
    <ChatPanel
      chat={chat}
      people={ownPeople(view)}
      onReact={view.hand ? react : undefined}
      onClose={closeChat}
    />
  );
  const shown = {
    tools: (
      <>
        <ChatButton
          unread={chat.unread}
          open={chatOpen}
          button={chatButton}
          onClick={() => setChatOpen(!chatOpen)}
        />
        <MenuButton table={{ connection }} />
      </>
    ),
    notices: <Notices connection={connection} news={news} />,
  };
  return (
    <div class="room-frame">
      {hasHand(connection) ? (
        <Game
          {...shown}
          connection={connection}
          tableId={connection.code}
          inPlaceOfBoard={(!beside && panel) || undefined}
        />
      ) : (
        <Lobby {...shown} connection={connection} />
      )}
      {beside && panel}
    </div>
  );
}
