import "../ui/frame.css";
import type { JSX } from "preact";
import type { SocketConnection } from "../connection/socket.ts";
import { Game } from "../play/Game.tsx";
import { ChatButton, ChatPanel, useChat } from "./chat/Chat.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { MenuButton } from "./menu/MenuButton.tsx";
import { Notices } from "./notices/Notices.tsx";
import { useNews } from "./notices/news.ts";

/** A shared table for a player or a spectator. The chat takes room from the game, so it covers no card. */
export function AtTable({ connection }: { connection: SocketConnection }): JSX.Element {
  const view = connection.view.value!;
  const chat = useChat(view);
  const news = useNews(view);
  const Shown = view.stage === "lobby" ? Lobby : Game;
  return (
    <div class="room-frame">
      <Shown
        connection={connection}
        tools={
          <>
            <ChatButton chat={chat} />
            <MenuButton table={{ connection }} />
          </>
        }
        notices={<Notices connection={connection} news={chat.open ? null : news} />}
      />
      {chat.open && <ChatPanel connection={connection} onClose={chat.toggle} />}
    </div>
  );
}
