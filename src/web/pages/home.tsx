import "../home/home.css";
import type { JSX } from "preact";
import { CardFan } from "../cards/CardFan.tsx";
import { FromSafari } from "../home/FromSafari.tsx";
import { StartPanel } from "../home/StartPanel.tsx";
import { TableList } from "../home/TableList.tsx";
import t from "../platform/languages/texts/home.ts";
import { href } from "../platform/router.ts";
import { ManageButton } from "../room/door/ManageButton.tsx";
import { Icon } from "../ui/Icon.tsx";
import { PreferencesButton } from "../ui/Preferences.tsx";

const ICONS = {
  learn: "learn",
  practice: "trophy",
  rules: "rules",
  strategy: "hint",
  lab: "lab",
  "real-cards": "cards",
} as const;

function linkTo(page: keyof typeof ICONS): JSX.Element {
  return (
    <a key={page} class="home-link" href={href(page)}>
      <Icon name={ICONS[page]} />
      <b>{t(`links.${page}.title`)}</b>
      <span>{t(`links.${page}.text`)}</span>
    </a>
  );
}

export default function Home(): JSX.Element {
  return (
    <div class="home">
      <header class="home-hero">
        <div class="home-preferences">
          <PreferencesButton />
        </div>
        <CardFan />
        <h1 lang="en">Dalmuti</h1>
        <p>{t("tagline")}</p>
      </header>
      <main class="stack">
        <FromSafari />
        <TableList />
        <StartPanel />
        <ManageButton />
      </main>
      <nav class="home-links" aria-label={t("links.title")}>
        {(["learn", "practice"] as const).map(linkTo)}
        <details>
          <summary>{t("links.more")}</summary>
          <div>{(["rules", "strategy", "lab", "real-cards"] as const).map(linkTo)}</div>
          <a class="small" href={href("credits")}>
            {t("credits")}
          </a>
        </details>
      </nav>
      <footer class="soft small">{t("fanNote")}</footer>
    </div>
  );
}
