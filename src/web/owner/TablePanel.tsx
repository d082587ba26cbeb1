import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableOverview } from "../../table/wire/owner.ts";
import type { ServerInfo } from "../../table/wire/protocol.ts";
import { Face } from "../cards/Face.tsx";
import { asOwner } from "../connection/owner.ts";
import { refusalText } from "../platform/languages/refusals.ts";
import { language } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/owner.ts";
import { isolated } from "../platform/languages/words.ts";
import { href, navigate } from "../platform/router.ts";
import { InvitationCard } from "../room/invitation/Invitation.tsx";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useOneAtATime } from "../ui/one-at-a-time.ts";
import { Panel } from "../ui/Panel.tsx";
import { toast } from "../ui/Toast.tsx";
import { Askers } from "./Askers.tsx";

interface TablePanelProps {
  table: TableOverview;
  server: ServerInfo;
  /** Its invitation is shown unasked. */
  isLatest: boolean;
  onChange(): Promise<void>;
}

/** One table: who is there, the way in for the rest, and the host's seat. */
export function TablePanel({ table, server, isLatest, onChange }: TablePanelProps): JSX.Element {
  const { code, hand, people, playedAt } = table;
  const [inviting, invite] = useState(isLatest);
  const [asking, ask] = useState(false);
  const [run, busy] = useOneAtATime();
  const host = people.find(({ isHost }) => isHost);
  const title = t("table", { code });
  if (hand === null) {
    return (
      <Panel title={title} class="owner-table">
        <Notice tone="error">{t("damaged")}</Notice>
      </Panel>
    );
  }

  async function takeHostsSeat(): Promise<void> {
    const reply = await asOwner.takeHostsSeat(code);
    if (reply.ok) navigate(href("table", code));
    else toast(refusalText(reply), "error");
  }

  const when = new Date(playedAt).toLocaleDateString(language.value, { dateStyle: "medium" });
  return (
    <Panel title={title} class="owner-table">
      <p class="soft small">
        {hand === 0 ? t("lobby") : t("hand", { number: hand })} · {when}
      </p>
      <ul class="owner-people plain-list">
        {people.map(({ id, name, face, isHost, here }) => (
          <li key={id} data-here={here}>
            <Face face={face} />
            <Name>{name}</Name>
            {isHost && <Icon name="host" label={t("host")} />}
            <Icon name={here ? "check" : "away"} label={t(here ? "here" : "away")} />
          </li>
        ))}
      </ul>
      {inviting && (
        <>
          <InvitationCard code={code} server={server} />
          {people.some(({ here }) => !here) && table.door.length === 0 && <p class="small">{t("how")}</p>}
        </>
      )}
      <Askers table={table} onChange={onChange} />
      <div class="row">
        {!inviting && (
          <Button icon="qr" onClick={() => invite(true)}>
            {t("invite")}
          </Button>
        )}
        <Button href={href("table", code)}>{t("open")}</Button>
        {host && (
          <Button icon="host" aria-busy={busy} onClick={() => ask(true)}>
            {t("take.button")}
          </Button>
        )}
      </div>
      {asking && host && (
        <Confirm
          words={(part) => t(`take.${part}`, { name: isolated(host.name) })}
          onConfirm={() => run(takeHostsSeat)}
          onClose={() => ask(false)}
        />
      )}
    </Panel>
  );
}
