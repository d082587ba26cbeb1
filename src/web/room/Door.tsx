import "./door.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { href } from "../app/router.ts";
import type { SocketConnection } from "../connection/socket.ts";
import { CardFan } from "../home/CardFan.tsx";
import { NameField } from "../home/NameField.tsx";
import { useOneAtATime } from "../home/one-at-a-time.ts";
import { useOwnName } from "../home/own-name.ts";
import { HouseRuleTags } from "../house-rules/HouseRuleTags.tsx";
import { refusalText } from "../languages/refusals.ts";
import { useText } from "../languages/text.ts";
import { listOf } from "../languages/words.ts";
import { LearningOptions } from "../learn/LearningOptions.tsx";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";
import { company, humans, isolated, nameOf } from "./company.ts";
import { SeatClaim } from "./SeatClaim.tsx";

interface DoorProps {
  connection: SocketConnection;
  /** This page held a seat until a moment ago. */
  unseated: boolean;
}

/** What an invitation opens, for a browser with no seat at the table. */
export function Door({ connection, unseated }: DoorProps): JSX.Element {
  const t = useText("room");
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
