import "./door.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CardFan } from "../../cards/CardFan.tsx";
import { LearningOptions } from "../../coach/LearningOptions.tsx";
import { company, humans, isolated, nameOf } from "../../connection/company.ts";
import { useOwnName } from "../../connection/own-name.ts";
import type { SocketConnection } from "../../connection/socket.ts";
import { HouseRuleTags } from "../../house-rules/HouseRuleTags.tsx";
import roomText from "../../platform/languages/en/room.json";
import { refusalText } from "../../platform/languages/refusals.ts";
import { useText } from "../../platform/languages/text.ts";
import { listOf } from "../../platform/languages/words.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useOneAtATime } from "../../ui/one-at-a-time.ts";
import { Page } from "../../ui/Page.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { NameField } from "./NameField.tsx";
import { SeatClaim } from "./SeatClaim.tsx";

interface DoorProps {
  connection: SocketConnection;
  /** This page held a seat until a moment ago. */
  unseated: boolean;
}

/** What an invitation opens, for a browser with no seat at the table. */
export function Door({ connection, unseated }: DoorProps): JSX.Element {
  const t = useText(roomText);
  const { room, hand } = connection.view.value!;
  const names = company(room).map(({ name }) => name);
  const deserted = humans(room).length === 0;
  const name = useOwnName(names);
  const [run, busy] = useOneAtATime();
  const [trouble, setTrouble] = useState<string | null>(null);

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

  return (
    <div class="door">
      <Page title="Dalmuti">
        {!connection.online.value && <Notice tone="error">{t("notice.offline")}</Notice>}
        {unseated && <Notice>{t("door.unseated")}</Notice>}
        <div class="door-welcome">
          <CardFan />
          <p>{deserted ? t("door.deserted") : t("door.welcome", { name: nameOf(room, room.host) })}</p>
          {names.length > 1 && (
            <p class="soft small">{t("door.company", { names: listOf(names.map(isolated)) })}</p>
          )}
          <HouseRuleTags settings={room.settings} />
        </div>
        <Panel>
          <form class="stack" onSubmit={join}>
            <NameField name={name} />
            <Button type="submit" variant="primary" large aria-busy={busy}>
              {t("door.join")}
            </Button>
            {trouble ? (
              <Notice tone="error">{trouble}</Notice>
            ) : room.locked && !deserted ? (
              <Notice>{refusalText({ code: "locked" })}</Notice>
            ) : (
              hand && <p class="soft small">{t("door.underWay")}</p>
            )}
            <LearningOptions promptsOnly />
          </form>
        </Panel>
        <div class="door-ways">
          {!deserted && <SeatClaim connection={connection} />}
          <Button variant="quiet" icon="watch" href={href("table", connection.code, "watch")}>
            {t("door.watch")}
          </Button>
          <Button variant="quiet" icon="screen" href={href("table", connection.code, "screen")}>
            {t("door.screen")}
          </Button>
        </div>
      </Page>
    </div>
  );
}
