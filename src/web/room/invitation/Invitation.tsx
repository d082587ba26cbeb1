import "./invitation.css";
import type { JSX } from "preact";
import { tableLink } from "../../../table/wire/code.ts";
import type { SocketConnection } from "../../connection/socket.ts";
import roomText from "../../platform/languages/en/room.json";
import { useText } from "../../platform/languages/text.ts";
import { href } from "../../platform/router.ts";
import { LinkField } from "../../ui/fields/LinkField.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { isLoopback, reachableAddress } from "./address.ts";
import { QrCode } from "./QrCode.tsx";

interface Props {
  connection: SocketConnection;
}

/** The QR code, with the code and address to read aloud. */
export function InvitationCard({ connection: { code, server } }: Props): JSX.Element {
  const t = useText(roomText);
  const address = reachableAddress(location.href, server.value);
  return (
    <div class="invitation-card">
      <QrCode link={tableLink(address, code)} />
      <div>
        <p class="invitation-code" translate={false}>
          <span class="visually-hidden">{t("invite.code")} </span>
          <span>{code.slice(0, 3)}</span>
          <span>{code.slice(3)}</span>
        </p>
        <p class="invitation-how">{t("invite.scan", { address: address.replace(/^http:\/\/|\/$/g, "") })}</p>
      </div>
    </div>
  );
}

/** Every way to bring someone to the table. */
export function Invitation({ connection }: Props): JSX.Element {
  const t = useText(roomText);
  const address = reachableAddress(location.href, connection.server.value);
  return (
    <>
      <InvitationCard connection={connection} />
      <LinkField label={t("invite.link")} link={tableLink(address, connection.code)} />
      {isLoopback(address) && <Notice>{t("invite.onlyHere")}</Notice>}
      <a
        class="invitation-screen"
        href={href("table", connection.code, "screen")}
        target="_blank"
        rel="noopener"
      >
        <Icon name="screen" />
        {t("invite.screen")}
      </a>
    </>
  );
}

/** A one-use link that takes a seat to whoever opens it. */
export function SeatLink({ connection, pass }: Props & { pass: string }): JSX.Element {
  const t = useText(roomText);
  const link = tableLink(reachableAddress(location.href, connection.server.value), connection.code, pass);
  return (
    <div class="seat-link">
      <QrCode link={link} />
      <LinkField label={t("seat.link")} link={link} />
    </div>
  );
}
