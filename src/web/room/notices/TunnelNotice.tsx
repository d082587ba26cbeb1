import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TunnelStatus } from "../../../table/wire/hosting.ts";
import { humans, isHost } from "../../connection/company.ts";
import { ownerKey } from "../../connection/server.ts";
import type { SocketConnection } from "../../connection/socket.ts";
import t from "../../platform/languages/texts/invitation.ts";
import { Button } from "../../ui/Button.tsx";
import { FarAway } from "../invitation/FarAway.tsx";
import { NoticeLine } from "./NoticeLine.tsx";

/** The news of the tunnel that was last read in full. */
const read = signal("");

/** Tells whoever can do something about it that the link for far guests is down, or is now another. */
export function TunnelNotice({ connection }: { connection: SocketConnection }): JSX.Element | null {
  const [isOpen, setIsOpen] = useState(false);
  const view = connection.view.value;
  const tunnel = connection.server.value?.tunnel;
  if (!tunnel || !(isHost(view) || ownerKey.read())) return null;
  const news = newsOf(tunnel);
  const isMissed = view.stage === "lobby" || humans(view.room).some(({ away }) => away);
  function close(): void {
    read.value = JSON.stringify(tunnel);
    setIsOpen(false);
  }
  return (
    <>
      {news && isMissed && read.value !== JSON.stringify(tunnel) && (
        <NoticeLine icon="globe" text={t(`far.${news}`)}>
          <Button onClick={() => setIsOpen(true)}>{t(news === "down" ? "far.help" : "far.newLink")}</Button>
        </NoticeLine>
      )}
      {isOpen && <FarAway tunnel={tunnel} code={connection.code} onClose={close} />}
    </>
  );
}

function newsOf(tunnel: TunnelStatus): "down" | "moved" | null {
  if ("replacing" in tunnel && tunnel.replacing) return tunnel.state === "up" ? "moved" : "down";
  return tunnel.state === "down" ? "down" : null;
}
