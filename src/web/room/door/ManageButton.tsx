import type { JSX } from "preact";
import { ownerKey } from "../../connection/server.ts";
import t from "../../platform/languages/texts/home.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";

/** The way to the page of whoever runs the server, in their browser alone. */
export function ManageButton({ variant = "quiet" }: { variant?: "quiet" | "secondary" }): JSX.Element | null {
  if (ownerKey.read() === null) return null;
  return (
    <Button variant={variant} icon="host" href={href("owner")}>
      {t("manage")}
    </Button>
  );
}
