import "./page.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import t from "../platform/languages/texts/common.ts";
import { href } from "../platform/router.ts";
import { IconButton } from "./Button.tsx";
import { classes } from "./classes.ts";
import { PreferencesButton } from "./Preferences.tsx";

interface PageProps {
  /** The page's heading, and the title of its tab. */
  title: string;
  /** Where Back leads: home unless given. */
  back?: string;
  /** Icon buttons beside the preferences. */
  actions?: ComponentChildren;
  /** For a page whose own menu holds them. */
  hidePreferences?: boolean;
  wide?: boolean;
  children?: ComponentChildren;
}

/** A scrolling page: a header, and a main column that spaces its children. */
export function Page({
  title,
  back = href("home"),
  actions,
  hidePreferences,
  wide,
  children,
}: PageProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title === "Dalmuti" ? title : `${title} · Dalmuti`;
    return () => {
      document.title = "Dalmuti";
    };
  }, [title]);
  useEffect(() => {
    // Tells a screen reader that the page has changed, unless the page has placed the focus itself.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={classes("page", wide && "page-wide")}>
      <header class="page-head">
        <IconButton icon="back" label={t("back")} href={back} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {actions}
        {!hidePreferences && <PreferencesButton />}
      </header>
      <main class="page-main stack">{children}</main>
    </div>
  );
}
