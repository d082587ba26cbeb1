import "./door.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CardFan } from "../../cards/CardFan.tsx";
import type { NewSocketConnection } from "../../connection/socket.ts";
import { refusalText } from "../../platform/languages/refusals.ts";
import t from "../../platform/languages/texts/room.ts";
import { href, navigate } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useOneAtATime } from "../../ui/one-at-a-time.ts";
import { Page } from "../../ui/Page.tsx";
import { toast } from "../../ui/Toast.tsx";

interface RedeemProps {
  connection: NewSocketConnection;
  secret: string;
}

/** A seat link waits for a tap, since mail scanners and previews open links too. Then its secret leaves the address. */
export function Redeem({ connection, secret }: RedeemProps): JSX.Element {
  const [run, busy] = useOneAtATime();
  const [trouble, setTrouble] = useState<string | null>(null);

  async function take(): Promise<void> {
    const address = location.hash;
    const reply = await connection.send({ type: "redeem", pass: secret });
    if (location.hash !== address) return;
    if (!reply.ok) {
      // The server does not understand a link that was cut short.
      const { code } = reply.code === "bad-message" ? ({ code: "bad-pass" } as const) : reply;
      if (code !== "bad-pass" && code !== "already-seated") return setTrouble(refusalText(reply));
      toast(refusalText({ code }), "error");
    }
    navigate(href("table", connection.code), { replace: true });
  }

  return (
    <div class="door">
      <Page title="Dalmuti">
        <div class="door-welcome">
          <CardFan />
          <p>{t("redeem.text")}</p>
        </div>
        {trouble && <Notice tone="error">{trouble}</Notice>}
        <Button variant="primary" large aria-busy={busy} onClick={() => run(take)}>
          {t("redeem.take")}
        </Button>
      </Page>
    </div>
  );
}
