import type { JSX } from "preact";
import t from "../platform/languages/texts/credits.ts";
import home from "../platform/languages/texts/home.ts";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";

const LICENCES = {
  Alegreya: "alegreya",
  "Grenze Gotisch": "grenze-gotisch",
  "Gowun Batang": "gowun-batang",
  "Preact, Lucide, Observable Plot, Socket.IO, …": "libraries",
  Workbox: "workbox",
};

export default function Credits(): JSX.Element {
  return (
    <Page title={t("title")}>
      <Panel title={t("game.title")}>
        <p>{home("fanNote")}</p>
        <p>{t("game.text")}</p>
      </Panel>
      <Panel title={t("art.title")}>
        <p>{t("art.text")}</p>
        <p class="row">
          <a href="https://game-icons.net">game-icons.net</a>
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>
        </p>
      </Panel>
      <Panel title={t("licences.title")}>
        <p>{t("licences.text")}</p>
        <ul class="stack">
          {Object.entries(LICENCES).map(([name, file]) => (
            <li key={file}>
              <a href={`licences/${file}.txt`}>{name}</a>
            </li>
          ))}
        </ul>
      </Panel>
    </Page>
  );
}
