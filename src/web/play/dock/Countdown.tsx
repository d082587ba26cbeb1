import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../../table/wire/view.ts";
import { Icon } from "../../ui/Icon.tsx";

/** The seconds left of a turn. */
export function Countdown({ table: { timeUpAt: until, now } }: { table: TableView }): JSX.Element | null {
  const [left, setLeft] = useState<number>();
  useEffect(() => {
    if (until === null) return;
    const end = Date.now() + until - now;
    const show = (): void => setLeft(Math.max(0, Math.ceil((end - Date.now()) / 1000)));
    show();
    const timer = setInterval(show, 250);
    return () => clearInterval(timer);
  }, [until]);
  if (until === null) return null;
  return (
    <span class="countdown" role="timer">
      <Icon name="timer" />
      <span>{left}</span>
    </span>
  );
}
