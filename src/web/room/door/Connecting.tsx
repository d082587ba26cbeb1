import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { serverAbsence } from "../../connection/server.ts";
import type { Ending, NewSocketConnection } from "../../connection/socket.ts";
import { refusalText } from "../../platform/languages/refusals.ts";
import home from "../../platform/languages/texts/home.ts";
import t from "../../platform/languages/texts/room.ts";
import shell from "../../platform/languages/texts/shell.ts";
import { reloadOnce } from "../../platform/reload.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Loading } from "../../ui/Loading.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Page } from "../../ui/Page.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { CodeForm } from "./CodeForm.tsx";

/** The wait for a table's first view, and what is in the way. */
export function Connecting({ connection }: { connection: NewSocketConnection }): JSX.Element {
  const failure = connection.failure.value;
  const [staticHost, setStaticHost] = useState(false);
  useEffect(() => {
    if (failure?.code !== "offline") return;
    void serverAbsence().then((absence) => setStaticHost(absence === "noServer"));
  }, [failure?.code]);

  if (!failure) return <Loading label={t("connecting")} />;
  return (
    <Page title="Dalmuti">
      <Notice tone="error">
        {staticHost ? home("noServer") : `${refusalText(failure)} ${t("stillTrying")}`}
      </Notice>
    </Page>
  );
}

/** A table that this page will never reach. */
export function Ended({ ending, code }: { ending: Ending; code: string }): JSX.Element {
  useEffect(() => {
    if (ending === "outdated") reloadOnce();
  }, [ending]);
  return (
    <Page title={t(`ending.${ending}.title`)}>
      <Panel>
        <p translate={ending !== "unknown"}>{t(`ending.${ending}.text`, { code })}</p>
        {ending === "unknown" && <CodeForm />}
        {ending === "deleted" && (
          <Button variant="primary" href={href("home")}>
            {shell("home")}
          </Button>
        )}
        {ending === "outdated" && (
          <Button variant="primary" onClick={() => location.reload()}>
            {shell("reload")}
          </Button>
        )}
      </Panel>
    </Page>
  );
}
