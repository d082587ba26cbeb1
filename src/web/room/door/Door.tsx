import "./door.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { roleAt } from "../../../rules/roles.ts";
import type { PersonId } from "../../../table/state/table.ts";
import { isSameName, tidyText } from "../../../table/state/typed-text.ts";
import type { TableView } from "../../../table/wire/view.ts";
import { CardFan } from "../../cards/CardFan.tsx";
import { PromptsSwitch } from "../../coach/PromptsSwitch.tsx";
import { act } from "../../connection/act.ts";
import { company, humans, nameOf } from "../../connection/company.ts";
import { useOwnName } from "../../connection/own-name.ts";
import type { SocketConnection } from "../../connection/socket.ts";
import { tonightText } from "../../house-rules/sentences.ts";
import { rulesOn } from "../../house-rules/words.ts";
import { refusalText } from "../../platform/languages/refusals.ts";
import t from "../../platform/languages/texts/room.ts";
import { isolated, listOf, roleName } from "../../platform/languages/words.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { LargePrintSwitch } from "../../ui/LargePrintSwitch.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useOneAtATime } from "../../ui/one-at-a-time.ts";
import { Page } from "../../ui/Page.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Claiming } from "../notices/Claims.tsx";
import { FaceField } from "./FaceField.tsx";
import { Knock } from "./KeptOut.tsx";
import { ManageButton } from "./ManageButton.tsx";
import { NameField } from "./NameField.tsx";
import { SeatChoice } from "./SeatChoice.tsx";

/** What an invitation opens, for a browser with no seat at the table. */
export function Door({ connection }: { connection: SocketConnection }): JSX.Element {
  const { room, you } = connection.view.value;
  const [offeringAll, offerAll] = useState(you.lost?.why === "seat-moved" && you.lent.length === 0);
  const people = humans(room);
  const isAsking = you.claiming.length > 0;
  const others = people.filter(
    ({ id }) => !you.lent.includes(id) && !you.claiming.some(({ person }) => person === id),
  );
  const offered = others.filter(({ away }) => away || offeringAll);
  const names = company(room).map(({ name }) => isolated(name));
  const returning = you.door?.returning;
  const claim = (person: PersonId): unknown => act(connection, { type: "claim", person });

  return (
    <div class="door">
      <Page title="Dalmuti">
        {!connection.online.value && (
          <Notice tone="error">{t(connection.stopped.value ? "notice.stopped" : "notice.offline")}</Notice>
        )}
        {you.lost && (
          <Notice tone="error">{t(`door.lost.${you.lost.why}`, { name: isolated(you.lost.name) })}</Notice>
        )}
        <div class="door-welcome">
          <CardFan />
          <p>
            {people.length === 0
              ? t("door.deserted")
              : returning
                ? t("door.welcomeBack", { name: isolated(returning) })
                : t("door.welcome", { name: nameOf(room, room.host) })}
          </p>
          {names.length > 1 && <p class="soft small">{t("door.company", { names: listOf(names) })}</p>}
          {rulesOn(room.settings).length > 0 && (
            <p class="small">{tonightText({ name: room.settings.variantName, rules: room.settings })}</p>
          )}
        </div>
        {you.lent.map((person) => (
          <Button key={person} variant="primary" large onClick={() => claim(person)}>
            {t("claim.takeBack", { name: nameOf(room, person) })}
          </Button>
        ))}
        <div role="status" class="stack">
          <Claiming connection={connection} />
        </div>
        <SeatChoice
          title={t(isAsking ? "claim.more" : "claim.before")}
          people={offered}
          says="claim.as"
          onChoose={claim}
        />
        {!isAsking && <JoinForm connection={connection} onClaim={claim} />}
        <div class="door-ways">
          {!isAsking && offered.length < others.length && (
            <Button variant="quiet" icon="host" onClick={() => offerAll(true)}>
              {t("claim.open")}
            </Button>
          )}
          <Button variant="quiet" icon="watch" href={href("table", connection.code, "watch")}>
            {t("door.watch")}
          </Button>
          <Button variant="quiet" icon="screen" href={href("table", connection.code, "screen")}>
            {t("door.screen")}
          </Button>
          <ManageButton />
        </div>
      </Page>
    </div>
  );
}

function JoinForm({
  connection,
  onClaim,
}: {
  connection: SocketConnection;
  onClaim: (person: PersonId) => void;
}): JSX.Element {
  const view = connection.view.value;
  const { room, you } = view;
  const name = useOwnName(
    company(room).map(({ name }) => name),
    you.door?.returning,
    true,
  );
  const [run, busy] = useOneAtATime();
  const [trouble, setTrouble] = useState<string | null>(null);
  const namesake = name.error && humans(room).find((person) => isSameName(person.name, tidyText(name.text)));
  const barred = you.door?.barred;

  function join(event: Event): void {
    event.preventDefault();
    const confirmed = name.confirm();
    setTrouble(null);
    if (confirmed === null) return;
    void run(async () => {
      const reply = await connection.send({ type: "join", name: confirmed });
      if (!reply.ok) setTrouble(refusalText(reply));
    });
  }

  if (barred) {
    const outside = { why: "locked", request: you.door?.knocking ? "waiting" : "none" } as const;
    return (
      <>
        <Notice>{refusalText({ code: barred })}</Notice>
        {barred === "locked" && <Knock connection={connection} outside={outside} />}
      </>
    );
  }
  const prospect = prospectOf(view);
  return (
    <Panel>
      <form class="stack" onSubmit={join}>
        <LargePrintSwitch />
        <NameField name={namesake ? { ...name, error: t("claim.taken") } : name} />
        {!you.door?.returning && <FaceField room={room} />}
        {namesake && (
          <Button variant="primary" onClick={() => onClaim(namesake.id)}>
            {t("claim.ask", { name: isolated(namesake.name) })}
          </Button>
        )}
        <Button
          type="submit"
          variant={namesake || you.lent.length > 0 ? "secondary" : "primary"}
          large
          aria-busy={busy}
        >
          {t("door.join")}
        </Button>
        {trouble ? <Notice tone="error">{trouble}</Notice> : prospect && <p class="soft small">{prospect}</p>}
        <PromptsSwitch />
      </form>
    </Panel>
  );
}

/** What joining would bring, as the table itself has worked it out. */
function prospectOf({ hand, you: { door } }: TableView): string | null {
  if (!door) return null;
  if (door.stillDealt) return t("door.stillDealt");
  if (!door.place) return t("door.noSeat");
  return hand && t("door.dealtIn", { role: roleName(roleAt(door.place.rank, door.place.players)) });
}
