import "./notice.css";
import type { JSX } from "preact";
import t from "../platform/languages/texts/shell.ts";

/** Says that something is on its way. It stays invisible through a short wait. */
export function Loading({ label }: { label?: string }): JSX.Element {
  return (
    <p class="loading" role="status">
      {label ?? t("loading")}
    </p>
  );
}
