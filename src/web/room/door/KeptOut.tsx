import "./door.css";
import type { JSX } from "preact";
import type { Outside } from "../../../table/wire/view.ts";
import { CardFan } from "../../cards/CardFan.tsx";
import { act } from "../../connection/act.ts";
import type { NewConnection } from "../../connection/connection.ts";
import { useOwnName } from "../../connection/own-name.ts";
import t from "../../platform/languages/texts/room.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Page } from "../../ui/Page.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { NoticeLine } from "../notices/NoticeLine.tsx";
import { ManageButton } from "./ManageButton.tsx";
import { MoreSeats } from "./MoreSeats.tsx";
import { NameField } from "./NameField.tsx";

interface KeptOutProps {
  connection: NewConnection;
  outside: Outside;
  /** A shared screen has no name to give. */
  asScreen?: boolean;
}

/** What an invitation opens for a device that the table shows nothing. */
export function KeptOut(props: KeptOutProps): JSX.Element {
  const { connection, outside, asScreen } = props;
  const mayAskForMore = outside.why === "locked" && outside.request === "waiting" && !asScreen;
  return (
    <div class="door">
      <Page title="Dalmuti">
        <div class="door-welcome">
          <CardFan />
          <p role="status">{t(`outside.${outside.why}`)}</p>
        </div>
        <Knock {...props} />
        {mayAskForMore && <MoreSeats connection={connection} />}
        <ManageButton />
      </Page>
    </div>
  );
}

/** Asks to be let in, and says how that stands. */
export function Knock({ connection, outside: { why, request }, asScreen }: KeptOutProps): JSX.Element | null {
  const name = useOwnName();

  function knock(event: Event): void {
    event.preventDefault();
    const confirmed = asScreen ? undefined : name.confirm();
    if (confirmed !== null) void act(connection, { type: "knock", name: confirmed });
  }

  if (request === "barred") return null;
  if (request === "waiting") {
    return (
      <div role="status">
        <NoticeLine icon="timer" text={t("outside.waiting")}>
          <Button onClick={() => act(connection, { type: "withdraw-claim" })}>{t("claim.withdraw")}</Button>
        </NoticeLine>
      </div>
    );
  }
  return (
    <Panel>
      <form class="stack" onSubmit={knock}>
        {request === "denied" && <Notice tone="error">{t("door.lost.turned-away")}</Notice>}
        {!asScreen && <NameField name={name} />}
        <Button type="submit" variant="primary" large>
          {t("outside.knock")}
        </Button>
        {!asScreen && why === "locked" && <p class="soft small">{t("outside.ownName")}</p>}
      </form>
    </Panel>
  );
}
