import "./invitation.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tableLink } from "../../../table/wire/code.ts";
import type { ServerInfo } from "../../../table/wire/protocol.ts";
import { isLoopback, reachableAddress } from "../../connection/address.ts";
import { humans, isHost, isOnDevice } from "../../connection/company.ts";
import { ownerKey } from "../../connection/server.ts";
import type { SocketConnection } from "../../connection/socket.ts";
import t from "../../platform/languages/texts/invitation.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { LinkField } from "../../ui/fields/LinkField.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { FarAway } from "./FarAway.tsx";
import { NobodyYet } from "./NobodyYet.tsx";
import { QrCode } from "./QrCode.tsx";
import { Trouble } from "./Trouble.tsx";

interface Props {
  connection: SocketConnection;
}

/** The QR code, with the code and address to read aloud. */
export function InvitationCard({ code, server }: { code: string; server: ServerInfo | null }): JSX.Element {
  const address = reachableAddress(server);
  return (
    <div class="invitation-card">
      <QrCode link={tableLink(address, code)} />
      <div>
        <p class="invitation-code" translate={false}>
          <span class="visually-hidden">{t("code")} </span>
          <span>{code.slice(0, 3)}</span>
          <span>{code.slice(3)}</span>
        </p>
        <p class="invitation-how">{t("scan", { address: address.replace(/^http:\/\/|\/$/g, "") })}</p>
      </div>
    </div>
  );
}

/** Every way to bring someone to the table. */
export function Invitation({ connection }: Props): JSX.Element {
  const [shown, show] = useState<"trouble" | "far" | null>(null);
  const [server, view] = [connection.server.value, connection.view.value];
  const address = reachableAddress(server);
  const tunnel = server?.tunnel.state ?? "needless";
  // On the internet, the invitation already reaches everyone.
  const atHome = server !== null && !server.publicUrlIsSet && !address.startsWith("https:");
  const offersFar =
    atHome && tunnel !== "needless" && (tunnel !== "off" || isHost(view) || ownerKey.read() !== null);
  const isAlone = humans(view.room).every(({ id }) => isOnDevice(view, id));
  const isWaiting = atHome && isAlone && tunnel === "off" && !isLoopback(address);
  return (
    <>
      <InvitationCard code={connection.code} server={server} />
      <LinkField label={t("link")} link={tableLink(address, connection.code)} />
      {isLoopback(address) && <Notice>{t("onlyHere")}</Notice>}
      {isWaiting && <NobodyYet server={server} />}
      <div class="invitation-more">
        {offersFar && (
          <Button variant="quiet" icon="globe" onClick={() => show("far")}>
            {t("far.title")}
          </Button>
        )}
        {atHome && (
          <Button variant="quiet" icon="help" onClick={() => show("trouble")}>
            {t("trouble.title")}
          </Button>
        )}
        <a class="button" href={href("table", connection.code, "screen")} target="_blank" rel="noopener">
          <Icon name="screen" />
          {t("screen")}
        </a>
      </div>
      {server && shown === "trouble" && (
        <Trouble server={server} code={connection.code} onClose={() => show(null)} />
      )}
      {server && shown === "far" && (
        <FarAway tunnel={server.tunnel} code={connection.code} onClose={() => show(null)} />
      )}
    </>
  );
}

/** A one-use link that takes a seat to whoever opens it. */
export function SeatLink({ connection, secret }: Props & { secret: string }): JSX.Element {
  const link = tableLink(reachableAddress(connection.server.value), connection.code, secret);
  return (
    <div class="seat-link">
      <QrCode link={link} />
      <LinkField label={t("seatLink")} link={link} />
    </div>
  );
}
