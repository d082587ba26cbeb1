import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { allText } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/shell.ts";
import { reloadOnce, siteNow } from "../platform/reload.ts";
import { withRetries } from "../platform/retry.ts";
import { Button } from "./Button.tsx";
import { Loading } from "./Loading.tsx";
import { Notice } from "./Notice.tsx";
import { toast } from "./Toast.tsx";

/** How often a part that could not be fetched is asked for again while it is wanted. */
const RETRY_MS = 4000;

/**
 * A component whose code is fetched when it is first shown: `lazy(async () => (await import("./X.tsx")).X)`.
 * If that fails, the rest of the page stays. A part with no placeholder has no room for a notice, and toasts.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder: JSX.Element | null = <Loading />,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props>>();
  const failed = signal(false);
  let asked = false;

  /** Some browsers remember a failure until the page is reloaded, so a tap may do that, where it is safe. */
  async function fetchCode(tapped = false): Promise<void> {
    asked = true;
    try {
      const Component = await withRetries(load);
      // Its words are in the second part of a translation.
      await allText();
      loaded.value = Component;
    } catch (error) {
      console.error(error);
      const site = await siteNow();
      const reloading = (site === "upgraded" || (site === "same" && tapped)) && reloadOnce();
      if (!reloading) failed.value = true;
    }
  }

  function Missing(): JSX.Element | null {
    useEffect(() => {
      if (placeholder === null) toast(t("loadFailed"), "error");
      const timer = setInterval(() => fetchCode(), RETRY_MS);
      return () => clearInterval(timer);
    }, []);
    if (placeholder === null) return null;
    return (
      <Notice tone="error">
        {t("loadFailed")} <Button onClick={() => fetchCode(true)}>{t("tryAgain")}</Button>
      </Notice>
    );
  }

  return function Lazy(props) {
    if (!asked) fetchCode();
    const Component = loaded.value;
    if (Component) return <Component {...props} />;
    return failed.value ? <Missing /> : placeholder;
  };
}
