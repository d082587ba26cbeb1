import "../../ui/field-form.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PASS_MINUTES } from "../../../table/decide/seat-moves.ts";
import { tidyText } from "../../../table/state/typed-text.ts";
import { act } from "../../connection/act.ts";
import { isolated, ownPerson } from "../../connection/company.ts";
import { rememberName } from "../../connection/own-name.ts";
import { newSecret } from "../../connection/random.ts";
import type { SocketConnection } from "../../connection/socket.ts";
import homeText from "../../platform/languages/en/home.json";
import roomText from "../../platform/languages/en/room.json";
import { refusalText } from "../../platform/languages/refusals.ts";
import { useText } from "../../platform/languages/text.ts";
import { href, navigate } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { TextField } from "../../ui/fields/TextField.tsx";
import { useOneAtATime } from "../../ui/one-at-a-time.ts";
import { toast } from "../../ui/Toast.tsx";
import { LONGEST_SENT } from "../chat/Chat.tsx";
import { SeatLink } from "../invitation/Invitation.tsx";

/** What a player can do with their own seat. */
export function MySeat({
  connection,
  onDone,
}: {
  connection: SocketConnection;
  onDone: () => void;
}): JSX.Element {
  const t = useText(roomText);
  const me = ownPerson(connection.view.value!)!;
  const sittingOut = me.status === "sitting-out";
  const [pass, setPass] = useState<string | null>(null);
  const [leaving, setLeaving] = useState(false);
  const [run] = useOneAtATime();

  async function offerSeat(): Promise<void> {
    const secret = newSecret();
    if (await act(connection, { type: "offer-seat", pass: secret })) setPass(secret);
  }

  async function leave(): Promise<void> {
    if (await act(connection, { type: "leave" })) navigate(href("home"));
  }

  if (pass) {
    return (
      <>
        <p role="alert">{t("seat.moveHint", { minutes: PASS_MINUTES })}</p>
        <SeatLink connection={connection} pass={pass} />
      </>
    );
  }
  return (
    <>
      <Rename connection={connection} name={me.name} />
      <div class="menu-deed">
        <Button
          icon="away"
          onClick={() => {
            onDone();
            void act(connection, { type: sittingOut ? "come-back" : "sit-out" });
          }}
        >
          {t(sittingOut ? "notice.comeBack" : "seat.sitOut")}
        </Button>
        {!sittingOut && <p class="soft small">{t("seat.sitOutHint")}</p>}
      </div>
      <Button icon="qr" onClick={() => run(offerSeat)}>
        {t("seat.move")}
      </Button>
      <Button variant="danger" icon="leave" onClick={() => setLeaving(true)}>
        {t("seat.leave")}
      </Button>
      {leaving && (
        <Confirm
          words={(part) => t(`confirm.leave.${part}`)}
          onConfirm={leave}
          onClose={() => setLeaving(false)}
        />
      )}
    </>
  );
}

function Rename({ connection, name }: { connection: SocketConnection; name: string }): JSX.Element {
  const t = useText(roomText);
  const home = useText(homeText);
  const [text, setText] = useState(name);
  const [error, setError] = useState<string | null>(null);

  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    const wanted = tidyText(text);
    const reply = await connection.send({ type: "rename", name: wanted });
    setError(reply.ok ? null : refusalText(reply));
    if (!reply.ok) return;
    rememberName(wanted);
    toast(t("seat.renamed", { name: isolated(wanted) }), "good");
  }

  return (
    <form class="field-form" onSubmit={rename}>
      <TextField
        label={home("yourName")}
        value={text}
        error={error}
        autocomplete="nickname"
        maxLength={LONGEST_SENT}
        onChange={setText}
      />
      <Button type="submit">{t("seat.rename")}</Button>
    </form>
  );
}
