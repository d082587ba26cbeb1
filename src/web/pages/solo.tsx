import "../ui/frame.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasHand, type NewConnection } from "../connection/connection.ts";
import { openSolo } from "../connection/solo.ts";
import t from "../platform/languages/texts/home.ts";
import shell from "../platform/languages/texts/shell.ts";
import { href, type PageProps } from "../platform/router.ts";
import { Game } from "../play/Game.tsx";
import { MenuButton } from "../room/menu/MenuButton.tsx";
import { Button } from "../ui/Button.tsx";
import { Loading } from "../ui/Loading.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Page } from "../ui/Page.tsx";

const Interruption = lazy(async () => (await import("../room/notices/Interruption.tsx")).Interruption, null);

/** `#/solo/<id>`: a table that runs in this browser, for one person or several. */
export default function Solo({ path: [id = ""] }: PageProps): JSX.Element {
  return <SoloGame key={id} id={id} />;
}

function SoloGame({ id }: { id: string }): JSX.Element {
  const [connection, setConnection] = useState<NewConnection | "missing" | "unreadable">();
  useEffect(() => {
    const opening = openSolo(id);
    void opening.then(setConnection);
    return () => void opening.then((opened) => typeof opened === "object" && opened.close());
  }, []);

  if (typeof connection === "string") {
    return (
      <Page title={t("solo.title")}>
        <p>{t(`solo.${connection}`)}</p>
        <Button variant="primary" href={href("home")}>
          {shell("home")}
        </Button>
      </Page>
    );
  }
  if (!connection || !hasHand(connection)) return <Loading />;
  const { room, hand } = connection.view.value;
  const interrupted =
    room.paused || room.people.some(({ id, covered }) => covered || !hand.seats.includes(id));
  return (
    <div class="room-frame">
      <Game
        connection={connection}
        tableId={id}
        tools={<MenuButton table={{ connection, soloId: id }} />}
        notices={interrupted && <Interruption connection={connection} />}
      />
    </div>
  );
}
