import "./notices.css";
import type { ComponentChildren, JSX } from "preact";
import { act } from "../../connection/act.ts";
import { isHost } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import roomText from "../../platform/languages/en/room.json";
import { useText } from "../../platform/languages/text.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon, type IconName } from "../../ui/Icon.tsx";

interface NoticeLineProps {
  icon: IconName;
  text: ComponentChildren;
  urgent?: boolean;
  /** What can be done about it. */
  children?: ComponentChildren;
}

export function NoticeLine({ icon, text, urgent, children }: NoticeLineProps): JSX.Element {
  return (
    <div class={classes("notice-line", urgent && "notice-line-urgent")}>
      <Icon name={icon} />
      <p>{text}</p>
      {children}
    </div>
  );
}

export function Paused({ connection }: { connection: Connection }): JSX.Element {
  const t = useText(roomText);
  return (
    <NoticeLine icon="pause" text={t("notice.paused")}>
      {isHost(connection.view.value!) && (
        <Button onClick={() => act(connection, { type: "pause", paused: false })}>
          {t("notice.resume")}
        </Button>
      )}
    </NoticeLine>
  );
}
