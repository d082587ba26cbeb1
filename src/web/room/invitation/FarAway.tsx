import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tableLink } from "../../../table/wire/code.ts";
import { CLOUDFLARED_DOWNLOADS, type TunnelStatus } from "../../../table/wire/hosting.ts";
import { askTunnel, ownerKey } from "../../connection/server.ts";
import { refusalText } from "../../platform/languages/refusals.ts";
import t from "../../platform/languages/texts/invitation.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { LinkField } from "../../ui/fields/LinkField.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { toast } from "../../ui/Toast.tsx";

interface FarAwayProps {
  tunnel: TunnelStatus;
  code: string;
  onClose: () => void;
}

/** Opens the game to the internet, after saying so, and gives the link to send. */
export function FarAway({ tunnel, code, onClose }: FarAwayProps): JSX.Element {
  const [isOwner, setIsOwner] = useState<boolean>();
  const closed =
    tunnel.state === "down" ? tunnel.url === null : tunnel.state !== "up" && tunnel.state !== "starting";

  async function ask(open?: boolean): Promise<void> {
    const answer = await askTunnel(open);
    if (typeof answer === "string") toast(refusalText({ code: "offline" }), "error");
    else if (answer.ok || answer.code === "not-owner") setIsOwner(answer.ok);
    else toast(refusalText(answer), "error");
  }
  useEffect(() => {
    if (ownerKey.read()) void ask();
    else setIsOwner(false);
  }, []);

  return (
    <Dialog
      title={t("far.title")}
      onClose={onClose}
      actions={
        isOwner && (
          <Button variant={closed ? "primary" : "secondary"} onClick={() => ask(closed)}>
            {t(closed ? "far.open" : "far.close")}
          </Button>
        )
      }
    >
      <div role="status" class="stack">
        <TunnelNews tunnel={tunnel} code={code} />
      </div>
      {closed && <p>{t("far.warning")}</p>}
      {closed && isOwner === false && <Notice>{t("far.notOwner")}</Notice>}
    </Dialog>
  );
}

function TunnelNews({ tunnel, code }: Omit<FarAwayProps, "onClose">): JSX.Element | null {
  switch (tunnel.state) {
    case "needless":
    case "off":
      return null;
    case "starting":
      return <p>{t("far.starting")}</p>;
    case "missing":
      return (
        <Notice>
          <p>{t("far.missing")}</p>
          {tunnel.install && (
            <p>
              <code translate={false}>{tunnel.install}</code>
            </p>
          )}
          <a href={CLOUDFLARED_DOWNLOADS} target="_blank" rel="noopener">
            {t("far.download")}
          </a>
        </Notice>
      );
    case "up":
      return (
        <>
          <p>{t("far.send")}</p>
          <LinkField label={t("far.link")} link={tableLink(tunnel.url, code)} />
          <p class="soft small">{t("far.nextTime")}</p>
        </>
      );
    case "down":
      return (
        <Notice tone="error">
          <p>
            {t("far.down")} {t(tunnel.url ? "far.retrying" : "far.ended")}
          </p>
          <p class="small" lang="en">
            {tunnel.cause}
          </p>
        </Notice>
      );
  }
}
