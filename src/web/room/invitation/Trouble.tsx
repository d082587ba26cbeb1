import type { JSX } from "preact";
import { tableLink } from "../../../table/wire/code.ts";
import type { ServerInfo } from "../../../table/wire/protocol.ts";
import { pickedAdapter, reachableAddress } from "../../connection/address.ts";
import t from "../../platform/languages/texts/invitation.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Select } from "../../ui/fields/Choice.tsx";
import { QrCode } from "./QrCode.tsx";

type CauseName = "wifi" | "guests" | "firewall" | "vpn" | "http";

/** Windows' firewall stops phones unless it is told not to. The others are mostly off. */
export function likelyCauses({ firewall }: ServerInfo): CauseName[] {
  const rest = ["guests", "vpn", "http"] as const;
  if (!firewall) return ["wifi", ...rest];
  return firewall.system === "windows" ? ["firewall", "wifi", ...rest] : ["wifi", "firewall", ...rest];
}

export function Cause({ cause, server }: { cause: CauseName; server: ServerInfo }): JSX.Element {
  if (cause !== "firewall") return <p>{t(`trouble.${cause}`)}</p>;
  const { system, program } = server.firewall!;
  const { port } = new URL(reachableAddress(server));
  return (
    <>
      <p>{t(`firewall.${system}.cause`)}</p>
      <ol>
        <li>{t(`firewall.${system}.first`)}</li>
        <li>{t(`firewall.${system}.next`, { program, port })}</li>
      </ol>
    </>
  );
}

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
        {likelyCauses(server).map((cause) => (
          <li key={cause}>
            <Cause cause={cause} server={server} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
