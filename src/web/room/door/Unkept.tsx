import type { JSX } from "preact";
import homeText from "../../platform/languages/en/home.json";
import { useText } from "../../platform/languages/text.ts";
import { storageWorks } from "../../platform/storage.ts";
import { Notice } from "../../ui/Notice.tsx";

/** Says so where the browser blocks storage. */
export function Unkept(): JSX.Element | null {
  const t = useText(homeText);
  return storageWorks.value ? null : <Notice>{t("unkept")}</Notice>;
}
