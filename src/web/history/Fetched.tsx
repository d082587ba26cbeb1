import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import t from "../platform/languages/texts/recap.ts";
import { Button } from "../ui/Button.tsx";
import { Loading } from "../ui/Loading.tsx";
import { Notice } from "../ui/Notice.tsx";

interface FetchedProps<T> {
  /** Asked again when `version` changes. Null, like a rejection, is a failure. */
  fetch: () => Promise<T | null>;
  version?: unknown;
  children: (value: T) => ComponentChildren;
}

/** Waits for something from the table, and offers another try if it does not come. */
export function Fetched<T>({ fetch, version, children }: FetchedProps<T>): JSX.Element {
  const [value, setValue] = useState<T | null>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    fetch()
      .catch(() => null)
      .then((fetched) => wanted && setValue(fetched));
    return () => {
      wanted = false;
    };
  }, [version, tries]);
  if (value === undefined) return <Loading />;
  if (value !== null) return <>{children(value)}</>;
  const retry = (): void => {
    setValue(undefined);
    setTries(tries + 1);
  };
  return (
    <Notice tone="error">
      {t("failed")} <Button onClick={retry}>{t("retry")}</Button>
    </Notice>
  );
}
