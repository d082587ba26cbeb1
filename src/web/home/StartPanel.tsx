import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { useOwnName } from "../connection/own-name.ts";
import { hostTable } from "../connection/server.ts";
import { type SoloSetup, startSolo } from "../connection/solo.ts";
import homeText from "../platform/languages/en/home.json";
import { refusalText } from "../platform/languages/refusals.ts";
import { useText } from "../platform/languages/text.ts";
import { href, navigate } from "../platform/router.ts";
import { CodeForm } from "../room/door/CodeForm.tsx";
import { NameField } from "../room/door/NameField.tsx";
import { Button } from "../ui/Button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useOneAtATime } from "../ui/one-at-a-time.ts";
import { Panel } from "../ui/Panel.tsx";

const SoloDialog = lazy(async () => (await import("./SoloDialog.tsx")).SoloDialog, null);

/** The three ways into a game: alone, as host, and as guest. */
export function StartPanel(): JSX.Element {
  const t = useText(homeText);
  const name = useOwnName();
  const [run, busy] = useOneAtATime();
  const [trouble, setTrouble] = useState<string | null>(null);
  const [settingUp, setSettingUp] = useState(false);
  const id = useId();

  function begin(start: (name: string) => Promise<void>): void {
    const confirmed = name.confirm();
    setTrouble(null);
    setSettingUp(false);
    if (confirmed !== null) run(() => start(confirmed));
  }

  function playAlone(setup: Omit<SoloSetup, "name">): void {
    begin(async (name) => {
      try {
        navigate(href("solo", await startSolo({ name, ...setup })));
      } catch (error) {
        console.error(error);
        setTrouble(t("solo.failed"));
      }
    });
  }

  async function host(name: string): Promise<void> {
    const answer = await hostTable(name);
    if (typeof answer === "string") setTrouble(t(answer));
    else if (answer.ok) navigate(href("table", answer.code));
    else setTrouble(refusalText(answer));
  }

  return (
    <Panel class="home-start">
      <NameField name={name} />
      <div class="home-ways" aria-busy={busy}>
        <Button
          variant="primary"
          large
          aria-describedby={`${id}-solo`}
          onClick={() => playAlone({ players: 6, level: "medium" })}
        >
          {t("playNow")}
        </Button>
        <p id={`${id}-solo`}>{t("playNowHint")}</p>
        <Button large aria-describedby={`${id}-host`} onClick={() => begin(host)}>
          {t("host")}
        </Button>
        <p id={`${id}-host`}>{t("hostHint")}</p>
      </div>
      {trouble && <Notice tone="error">{trouble}</Notice>}
      <hr />
      <CodeForm />
      <Button variant="quiet" icon="bot" class="home-setup" onClick={() => setSettingUp(true)}>
        {t("solo.open")}
      </Button>
      {settingUp && <SoloDialog onDeal={playAlone} onClose={() => setSettingUp(false)} />}
    </Panel>
  );
}
