import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { levelOf } from "../../table/state/people.ts";
import type { HandSummary } from "../../table/state/summary.ts";
import { humans } from "../connection/company.ts";
import type { Connection } from "../connection/connection.ts";
import t from "../platform/languages/texts/recap.ts";
import replay from "../platform/languages/texts/replay.ts";
import { href } from "../platform/router.ts";
import { Standings } from "../standings/Standings.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { EveningRecords } from "./EveningRecords.tsx";
import { Fetched } from "./Fetched.tsx";
import { tallyOf } from "./honours.ts";
import { HandLookedAt, type Tab, Tabs } from "./LookBack.tsx";
import { PastHands } from "./PastHands.tsx";
import { Recap } from "./Recap.tsx";

/** The one place for all that is over at a table: the coach's review, every move, and the evening. */
export function LookBackDialog({
  connection,
  onClose,
}: {
  connection: Connection;
  onClose(): void;
}): JSX.Element {
  return (
    <Dialog title={t("title")} wide class="look-back" onClose={onClose}>
      <PastHands connection={connection}>
        {(hands) =>
          hands.length > 0 ? (
            <Hands connection={connection} hands={hands} />
          ) : (
            <>
              <p>{t("empty")}</p>
              <Button icon="upload" href={href("record")}>
                {replay("title")}
              </Button>
            </>
          )
        }
      </PastHands>
    </Dialog>
  );
}

function Hands({ connection, hands }: { connection: Connection; hands: HandSummary[] }): JSX.Element {
  const { room, you, stage } = connection.view.value;
  const inCompany = humans(room).length > 1;
  const gameIsOver = stage === "over" && room.endedGame !== null;
  const [tab, setTab] = useState<Tab>(inCompany || gameIsOver ? "evening" : "choices");
  const [number, setNumber] = useState(hands.at(-1)!.number);
  const at = hands.findIndex((hand) => hand.number === number);
  const { players, game } = hands.at(at)!;
  const own = players.findIndex(({ id }) => id === you.id);
  const step = (icon: "previous" | "next", label: string, to: HandSummary | undefined): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      data-repeats
      aria-disabled={!to}
      onClick={() => to && setNumber(to.number)}
    />
  );

  function openHand(number: number): void {
    setNumber(number);
    setTab("moves");
  }

  return (
    <>
      <Tabs tabs={["choices", "moves", "evening"]} value={tab} onChange={setTab} />
      {tab === "evening" ? (
        <>
          <Recap hands={hands} tally={tallyOf(room)} onOpenHand={openHand}>
            <Standings room={room} />
          </Recap>
          <EveningRecords connection={connection} hands={hands} />
        </>
      ) : (
        <>
          {hands.length > 1 && (
            <div class="look-back-hand">
              {step("previous", t("earlier"), hands[at - 1])}
              <h3 aria-live="polite">
                {game && game.hand !== number
                  ? t("handInGame", { game: game.number, number: game.hand })
                  : t("hand", { number })}
              </h3>
              {step("next", t("later"), hands[at + 1])}
            </div>
          )}
          <Fetched key={number} fetch={() => connection.record(number)}>
            {(record) => (
              <HandLookedAt
                record={{ ...record, players: players.map(({ name }) => name) }}
                own={own < 0 ? null : own}
                levels={players.map(levelOf)}
                faces={players.map(({ face }) => face)}
                fileName={`dalmuti-hand-${number}.json`}
                inCompany={inCompany}
                tab={tab}
                onTab={setTab}
              />
            )}
          </Fetched>
        </>
      )}
    </>
  );
}
