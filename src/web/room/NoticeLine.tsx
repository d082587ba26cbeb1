import "./notices.css";
import type { ComponentChildren, JSX } from "preact";
import type { Connection } from "../connection/connection.ts";
import { useText } from "../languages/text.ts";
import { Button } from "../ui/Button.tsx";
import { classes } from "../ui/classes.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { act } from "./act.ts";
import { isHost } from "./company.ts";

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
  const t = useText("room");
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
