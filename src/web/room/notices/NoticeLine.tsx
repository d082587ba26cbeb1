import "./notices.css";
import type { ComponentChildren, JSX } from "preact";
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
