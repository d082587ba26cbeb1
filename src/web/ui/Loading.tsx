import "./notice.css";
import type { JSX } from "preact";
import shellText from "../platform/languages/en/shell.json";
import { useText } from "../platform/languages/text.ts";

/** Says that something is on its way. It stays invisible through a short wait. */
export function Loading({ label }: { label?: string }): JSX.Element {
  const t = useText(shellText);
  return (
    <p class="loading" role="status">
      {label ?? t("loading")}
    </p>
  );
}
