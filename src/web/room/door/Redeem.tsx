import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { SocketConnection } from "../../connection/socket.ts";
import roomText from "../../platform/languages/en/room.json";
import { refusalText } from "../../platform/languages/refusals.ts";
import { useText } from "../../platform/languages/text.ts";
import { href, navigate } from "../../platform/router.ts";
import { Loading } from "../../ui/Loading.tsx";
import { toast } from "../../ui/Toast.tsx";

/** Takes the seat that a one-use link leads to, and takes the secret out of the address. */
export function Redeem({
  connection,
  secret,
}: {
  connection: SocketConnection;
  secret: string;
}): JSX.Element {
  const t = useText(roomText);
  useEffect(() => {
    let here = true;
    void connection.send({ type: "redeem", pass: secret }).then((reply) => {
      if (!here) return;
      // The server does not understand a link that was cut short.
      if (!reply.ok) toast(refusalText(reply.code === "bad-message" ? { code: "bad-pass" } : reply), "error");
      navigate(href("table", connection.code), { replace: true });
    });
    return () => {
      here = false;
    };
  }, []);
  return <Loading label={t("connecting")} />;
}
