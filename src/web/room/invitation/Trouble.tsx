import type { JSX } from "preact";
import { tableLink } from "../../../table/wire/code.ts";
import type { ServerInfo } from "../../../table/wire/protocol.ts";
import t from "../../platform/languages/texts/invitation.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Select } from "../../ui/fields/Choice.tsx";
import { pickedAdapter, reachableAddress } from "./address.ts";
import { QrCode } from "./QrCode.tsx";

const CAUSES = ["wifi", "guests", "firewall", "vpn", "http"] as const;

interface TroubleProps {
  server: ServerInfo;
  code: string;
  onClose: () => void;
}

/** Why a phone can't open the invitation, likeliest first, and the computer's other addresses. */
export function Trouble({ server, code, onClose }: TroubleProps): JSX.Element {
  const { addresses } = server;
  const address = reachableAddress(server);
  const hostOf = (url: string): string => new URL(url).hostname;
  const options = addresses.map(({ url, adapter }) => ({
    value: adapter as string | null,
    label: `${hostOf(url)} (${adapter})`,
  }));
  const inUse = addresses.find(({ url }) => hostOf(url) === hostOf(address))?.adapter ?? null;
  return (
    <Dialog title={t("trouble.title")} onClose={onClose}>
      {addresses.length > 1 && (
        <div class="invitation-card">
          <QrCode link={tableLink(address, code)} />
          <Select
            label={t("trouble.address")}
            hint={t("trouble.addressHint")}
            value={inUse}
            options={inUse === null ? [{ value: null, label: hostOf(address) }, ...options] : options}
            onChange={(adapter) => (pickedAdapter.value = adapter)}
          />
        </div>
      )}
      <ul>
        {CAUSES.map((cause) => (
          <li key={cause}>{t(`trouble.${cause}`)}</li>
        ))}
      </ul>
    </Dialog>
  );
}
