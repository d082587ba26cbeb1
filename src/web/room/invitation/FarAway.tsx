import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tableLink } from "../../../table/wire/code.ts";
import type { TunnelStatus } from "../../../table/wire/hosting.ts";
import { askTunnel, ownerKey } from "../../connection/server.ts";
import { refusalText } from "../../platform/languages/refusals.ts";
import common from "../../platform/languages/texts/common.ts";
import t from "../../platform/languages/texts/invitation.ts";
import { Button } from "../../ui/Button.tsx";
import { DangerButton } from "../../ui/Confirm.tsx";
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
  const closed = tunnel.state === "down" ? tunnel.url === null : tunnel.state === "off";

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
      actions={isOwner && <TunnelButton tunnel={tunnel} closed={closed} ask={ask} />}
    >
      <div role="status" class="stack">
        <TunnelNews tunnel={tunnel} code={code} />
      </div>
      {tunnel.state === "off" && <p>{t("far.warning")}</p>}
      {closed && isOwner === false && <Notice>{t("far.notOwner")}</Notice>}
    </Dialog>
  );
}

interface TunnelButtonProps {
  tunnel: TunnelStatus;
  closed: boolean;
  ask: (open: boolean) => void;
}

function TunnelButton({ tunnel, closed, ask }: TunnelButtonProps): JSX.Element {
  if (closed) {
    return (
      <Button variant="primary" onClick={() => ask(true)}>
        {t(tunnel.state === "down" ? "far.again" : "far.open")}
      </Button>
    );
  }
  // With no address yet, there is nobody to cut off.
  if (!("url" in tunnel)) return <Button onClick={() => ask(false)}>{common("cancel")}</Button>;
  return (
    <DangerButton words={(part) => t(`far.closing.${part}`)} onConfirm={() => ask(false)}>
      {t("far.close")}
    </DangerButton>
  );
}

function TunnelNews({ tunnel, code }: Omit<FarAwayProps, "onClose">): JSX.Element | null {
  switch (tunnel.state) {
    case "needless":
    case "off":
      return null;
    case "starting":
      return <p>{t(tunnel.replacing ? "far.replacing" : "far.starting")}</p>;
    case "missing":
      return (
        <Notice>
          <p>{t("far.missing")}</p>
          <a href={tunnel.installer} target="_blank" rel="noopener">
            {t("far.download")}
          </a>
        </Notice>
      );
    case "up":
      return (
        <>
          <p>{t(tunnel.replacing ? "far.sendAgain" : "far.send")}</p>
          <LinkField label={t("far.link")} link={tableLink(tunnel.url, code)} />
          <p class="soft small">{t("far.nextTime")}</p>
        </>
      );
    case "down":
      return (
        <Notice tone="error">
          <p>{t(tunnel.url ? "far.retrying" : "far.failed")}</p>
          <p class="small" lang="en">
            {tunnel.cause}
          </p>
        </Notice>
      );
  }
}
