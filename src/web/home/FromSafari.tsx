import type { JSX } from "preact";
import t from "../platform/languages/texts/home.ts";
import { stored } from "../storage/first-schema.ts";
import { Panel } from "../ui/Panel.tsx";

/** Since iOS 26 a home screen's icon opens as an app whatever the manifest says, and none of Safari's storage comes along. */
const startsEmpty =
  "standalone" in navigator && navigator.standalone === true && stored("name").read() === "";

/** Tells someone whose icon has opened empty where their things are, and how to bring them. */
export function FromSafari(): JSX.Element | null {
  if (!startsEmpty) return null;
  return (
    <Panel>
      <details>
        <summary>{t("fromSafari.title")}</summary>
        <p>{t("fromSafari.why")}</p>
        <ul>
          <li>{t("fromSafari.seat")}</li>
          <li>{t("fromSafari.progress")}</li>
        </ul>
      </details>
    </Panel>
  );
}
