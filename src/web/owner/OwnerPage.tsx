import "./owner.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Overview } from "../../table/wire/owner.ts";
import type { Result } from "../../table/wire/protocol.ts";
import { asOwner } from "../connection/owner.ts";
import { refusalText } from "../platform/languages/refusals.ts";
import home from "../platform/languages/texts/home.ts";
import t from "../platform/languages/texts/owner.ts";
import { DangerButton } from "../ui/Confirm.tsx";
import { Loading } from "../ui/Loading.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";
import { toast } from "../ui/Toast.tsx";
import { BackupPanel } from "./BackupPanel.tsx";
import { TablePanel } from "./TablePanel.tsx";

const REFRESH_MS = 1500;

/** The page of whoever runs the server. */
export function OwnerPage(): JSX.Element {
  const [overview, refresh] = useOverview();
  const [stopped, setStopped] = useState(false);
  const isUp = overview?.ok === true;
  useEffect(() => {
    if (isUp) setStopped(false);
  }, [isUp]);

  async function stop(): Promise<void> {
    const reply = await asOwner.stop();
    if (reply.ok) setStopped(true);
    else toast(refusalText(reply), "error");
  }

  function contents(): JSX.Element {
    if (!overview) return <Loading />;
    if (!overview.ok) {
      const { code } = overview;
      return (
        <Notice tone="error">
          {code === "not-owner" || code === "offline" ? t(code) : refusalText(overview)}
        </Notice>
      );
    }
    const { tables, server, hasBackups } = overview;
    const [latest, ...earlier] = tables.map((table, index) => (
      <TablePanel key={table.code} table={table} server={server} isLatest={index === 0} onChange={refresh} />
    ));
    return (
      <>
        {latest ?? <p class="soft">{t("noTables")}</p>}
        {hasBackups && <BackupPanel />}
        <Panel title={t("stop.heading")}>
          <p class="soft">{t("stop.text")}</p>
          <div class="row">
            <DangerButton words={(part) => t(`stop.${part}`)} onConfirm={stop}>
              {t("stop.yes")}
            </DangerButton>
          </div>
        </Panel>
        {earlier}
      </>
    );
  }

  return (
    <Page title={home("manage")}>
      <div class="owner-outcome" role="status">
        {stopped && <Notice tone="good">{t("stop.done")}</Notice>}
      </div>
      {!stopped && contents()}
    </Page>
  );
}

/** It is asked for again and again while the page is seen. Tables keep their order, so that none moves under a tap. */
function useOverview(): [overview: Result<Overview> | null, refresh: () => Promise<void>] {
  const [overview, setOverview] = useState<Result<Overview> | null>(null);
  const order = useRef<string[]>([]);

  async function refresh(): Promise<void> {
    const answer = await asOwner.overview();
    if (answer.ok) {
      const codes = [...new Set([...order.current, ...answer.tables.map(({ code }) => code)])];
      answer.tables.sort((a, b) => codes.indexOf(a.code) - codes.indexOf(b.code));
      order.current = codes;
    }
    setOverview(answer);
  }

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isShown = true;
    async function keepFresh(): Promise<void> {
      if (!document.hidden) await refresh();
      if (isShown) timer = setTimeout(keepFresh, REFRESH_MS);
    }
    void keepFresh();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, []);
  return [overview, refresh];
}
