import type { ComponentChildren, JSX } from "preact";
import { parseCode } from "../../table/wire/code.ts";
import t from "../platform/languages/texts/older.ts";
import room from "../platform/languages/texts/room.ts";
import { href, route } from "../platform/router.ts";
import { CodeForm } from "../room/door/CodeForm.tsx";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";

/** Lets the app through for the shared screen. At any other address it shows the way there. */
export function OlderBrowser({ children }: { children: ComponentChildren }): JSX.Element {
  const { page, path } = route.value;
  const code = page === "table" ? parseCode(path[0] ?? "") : null;
  if (code && path[1] === "screen") return <>{children}</>;
  return (
    <Page title="Dalmuti">
      <Panel>
        <p>{t("screenOnly")}</p>
        {code ? (
          <Button variant="primary" large icon="screen" href={href("table", code, "screen")}>
            {room("door.screen")}
          </Button>
        ) : (
          <CodeForm />
        )}
        <p class="soft small">{t("toPlay")}</p>
      </Panel>
    </Page>
  );
}
