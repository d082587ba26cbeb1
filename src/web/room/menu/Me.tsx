import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SEAT_LINK_MINUTES } from "../../../table/decide/seat-moves.ts";
import { tidyText } from "../../../table/state/typed-text.ts";
import type { PersonView } from "../../../table/wire/view.ts";
import { act } from "../../connection/act.ts";
import { ownPeople } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import { rememberName } from "../../connection/own-name.ts";
import { refusalText } from "../../platform/languages/refusals.ts";
import home from "../../platform/languages/texts/home.ts";
import t from "../../platform/languages/texts/room.ts";
import { isolated } from "../../platform/languages/words.ts";
import { newSecret } from "../../platform/random.ts";
import { href, navigate } from "../../platform/router.ts";
import { PlayOptions } from "../../play/PlayOptions.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { DangerButton } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choice } from "../../ui/fields/Choice.tsx";
import { FieldForm } from "../../ui/fields/FieldForm.tsx";
import { LargePrintSwitch } from "../../ui/LargePrintSwitch.tsx";
import { Name } from "../../ui/Name.tsx";
import { useOneAtATime } from "../../ui/one-at-a-time.ts";
import { Preferences } from "../../ui/Preferences.tsx";
import { toast } from "../../ui/Toast.tsx";
import { SeatLink } from "../invitation/Invitation.tsx";
import { FaceButton } from "../lobby/PersonRow.tsx";
import type { AnyTable } from "./MenuButton.tsx";

/** Far over the table's own limit, which it explains, and under the size at which a socket is closed. */
const LONGEST_SENT = 4000;

interface MeProps {
  table: AnyTable;
  onDone: () => void;
}

/** One's name, face, preferences and seat. On a shared device it asks whose, and never guesses. */
export function Me({ table, onDone }: MeProps): JSX.Element {
  const { connection } = table;
  const people = ownPeople(connection.view.value);
  const [chosen, choose] = useState(people.length === 1 ? people[0]!.id : undefined);
  const me = people.find(({ id }) => id === chosen);
  return (
    <>
      <LargePrintSwitch />
      {people.length > Number(me !== undefined) && (
        <Choice
          label={t("seat.who")}
          value={me?.id}
          options={people.map(({ id, name }) => ({ value: id, label: <Name>{name}</Name> }))}
          onChange={choose}
        />
      )}
      {me && (
        <div class="menu-self">
          <FaceButton connection={connection} person={me} />
          <Rename key={me.id} connection={connection} me={me} />
        </div>
      )}
      {me && (table.soloId === undefined || people.length > 1) && (
        <Seat key={me.id} table={table} me={me} onDone={onDone} />
      )}
      {(me || people.length === 0) && <PlayOptions connection={connection} person={me?.id} />}
      <h3>{t("seat.device")}</h3>
      <Preferences />
    </>
  );
}

function Seat({ table, me, onDone }: MeProps & { me: PersonView }): JSX.Element {
  const { connection } = table;
  const name = isolated(me.name);
  const sittingOut = me.status === "sitting-out";
  const [secret, setSecret] = useState<string | null>(null);
  const [run] = useOneAtATime();

  async function offerSeat(): Promise<void> {
    const pass = newSecret();
    if (await act(connection, { type: "offer-seat", as: me.id, pass })) setSecret(pass);
  }

  async function leave(): Promise<void> {
    const last = connection.view.value.you.others.length === 0;
    if (!(await act(connection, { type: "leave", as: me.id }))) return;
    if (last) navigate(href("home"));
    else onDone();
  }

  return (
    <div class="menu-deed">
      <Button
        icon="away"
        onClick={() => {
          onDone();
          void act(connection, { type: sittingOut ? "come-back" : "sit-out", as: me.id });
        }}
      >
        {t(sittingOut ? "notice.comeBack" : "seat.sitOut")}
      </Button>
      {!sittingOut && <p class="soft small">{t("seat.sitOutHint")}</p>}
      {table.soloId === undefined && (
        <Button icon="qr" onClick={() => run(offerSeat)}>
          {t("seat.move")}
        </Button>
      )}
      <DangerButton icon="leave" words={(part) => t(`confirm.leave.${part}`, { name })} onConfirm={leave}>
        {t("seat.leave")}
      </DangerButton>
      {secret && table.soloId === undefined && (
        <Dialog title={t("seat.moving", { name })} onClose={() => setSecret(null)}>
          <p>{t("seat.moveHint", { name, minutes: SEAT_LINK_MINUTES })}</p>
          <SeatLink connection={table.connection} secret={secret} />
        </Dialog>
      )}
    </div>
  );
}

function Rename({ connection, me }: { connection: Connection; me: PersonView }): JSX.Element {
  async function rename(text: string): Promise<string | null> {
    const name = tidyText(text);
    const reply = await connection.send({ type: "rename", as: me.id, name });
    if (!reply.ok) return refusalText(reply);
    if (connection.view.value.you.others.length === 0) rememberName(name);
    toast(t("seat.renamed", { name: isolated(name) }), "good");
    return null;
  }

  return (
    <FieldForm
      label={home("yourName")}
      initial={me.name}
      autocomplete="nickname"
      maxLength={LONGEST_SENT}
      onSubmit={rename}
    >
      <IconButton type="submit" variant="secondary" icon="check" label={t("seat.rename")} />
    </FieldForm>
  );
}
