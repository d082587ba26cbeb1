import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent, JSX } from "preact";
import shellText from "../platform/languages/en/shell.json";
import { useText } from "../platform/languages/text.ts";
import { reloadOnce } from "../platform/reload.ts";
import { Button } from "./Button.tsx";
import { Loading } from "./Loading.tsx";
import { Notice } from "./Notice.tsx";

/** A component whose code is fetched when it is first shown: `lazy(async () => (await import("./X.tsx")).X)`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder: JSX.Element | null = <Loading />,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props>>();
  const fetchCode = async (): Promise<void> => {
    try {
      loaded.value = await load();
    } catch (error) {
      console.error(error);
      if (!reloadOnce()) loaded.value = LoadFailed;
    }
  };
  let asked = false;
  return function Lazy(props) {
    if (!asked) fetchCode();
    asked = true;
    const Component = loaded.value;
    return Component ? <Component {...props} /> : placeholder;
  };
}

function LoadFailed(): JSX.Element {
  const t = useText(shellText);
  return (
    <Notice tone="error">
      {t("loadFailed")} <Button onClick={() => location.reload()}>{t("reload")}</Button>
    </Notice>
  );
}
