import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { href, navigate } from "../app/router.ts";
import type { SocketConnection } from "../connection/socket.ts";
import { refusalText } from "../languages/refusals.ts";
import { useText } from "../languages/text.ts";
import { Loading } from "../ui/Loading.tsx";
import { toast } from "../ui/Toast.tsx";

/** Takes the seat that a one-use link leads to, and takes the secret out of the address. */
export function Redeem({ connection, pass }: { connection: SocketConnection; pass: string }): JSX.Element {
  const t = useText("room");
  useEffect(() => {
    let here = true;
    void connection.send({ type: "redeem", pass }).then((reply) => {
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
