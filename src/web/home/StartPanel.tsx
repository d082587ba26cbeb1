import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Variant } from "../../rules/variant.ts";
import { useOwnName } from "../connection/own-name.ts";
import { hostTable } from "../connection/server.ts";
import { type SoloSetup, startSolo } from "../connection/solo.ts";
import { refusalText } from "../platform/languages/refusals.ts";
import t from "../platform/languages/texts/home.ts";
import { levelName } from "../platform/languages/words.ts";
import { href, navigate } from "../platform/router.ts";
import { CodeForm } from "../room/door/CodeForm.tsx";
import { NameField } from "../room/door/NameField.tsx";
import { persisted } from "../storage/first-schema.ts";
import { Button } from "../ui/Button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useOneAtATime } from "../ui/one-at-a-time.ts";
import { Panel } from "../ui/Panel.tsx";

const SoloDialog = lazy(async () => (await import("./SoloDialog.tsx")).SoloDialog, null);
const PasswordDialog = lazy(async () => (await import("./PasswordDialog.tsx")).PasswordDialog, null);

/** The ways into a game: on this device, as host, and as guest. With a `variant`, they lead to a game by its rules. */
export function StartPanel({ variant }: { variant?: Variant }): JSX.Element {
  const name = useOwnName();
  const [run, busy] = useOneAtATime();
  const [trouble, setTrouble] = useState<string | null>(null);
  const [asking, setAsking] = useState<{ what: "setup" } | { what: "password"; name: string } | null>(null);
  const id = useId();
  const level = persisted("level").value;
  const settings = variant && { ...variant.rules, variantName: variant.name };

  function begin(start: (name: string) => Promise<unknown>): void {
    const confirmed = name.confirm();
    setTrouble(null);
    setAsking(null);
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

  /** Resolves to why no table was made, if none was. */
  async function host(name: string, password?: string): Promise<string | null> {
    const answer = await hostTable({ name, password, settings });
    if (typeof answer === "string") return t(answer);
    if (answer.ok) navigate(href("table", answer.code));
    else if (answer.code === "wrong-password" && password === undefined)
      setAsking({ what: "password", name });
    else return refusalText(answer);
    return null;
  }

  return (
    <Panel class="home-start">
      <NameField name={name} />
      <div class="home-ways" aria-busy={busy}>
        <Button
          variant="primary"
          large
          aria-describedby={`${id}-solo`}
          onClick={() => playAlone({ players: 6, level, settings })}
        >
          {t("playNow")}
        </Button>
        <p id={`${id}-solo`}>{t("playNowHint", { level: levelName(level) })}</p>
        <Button
          large
          aria-describedby={`${id}-host`}
          onClick={() => begin(async (name) => setTrouble(await host(name)))}
        >
          {t("host")}
        </Button>
        <p id={`${id}-host`}>{t("hostHint")}</p>
      </div>
      <div class="home-setup">
        <Button icon="people" aria-describedby={`${id}-setup`} onClick={() => setAsking({ what: "setup" })}>
          {t("solo.open")}
        </Button>
        <p id={`${id}-setup`}>{t("solo.openHint")}</p>
      </div>
      {trouble && <Notice tone="error">{trouble}</Notice>}
      {!variant && <hr />}
      {!variant && <CodeForm />}
      {asking?.what === "setup" && (
        <SoloDialog name={name} rules={variant?.rules} onDeal={playAlone} onClose={() => setAsking(null)} />
      )}
      {asking?.what === "password" && (
        <PasswordDialog onTry={(password) => host(asking.name, password)} onClose={() => setAsking(null)} />
      )}
    </Panel>
  );
}
