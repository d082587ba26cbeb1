import "./look-back.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS, type Level } from "../../bots/levels.ts";
import { decodeChallenge, encodeChallenge } from "../../practice/challenge.ts";
import type { HandRecord } from "../../records/record.ts";
import type { Player } from "../../rules/numbers.ts";
import { STANDARD_RULES } from "../../rules/options.ts";
import { useLinkTo } from "../connection/address.ts";
import coach from "../platform/languages/texts/coach.ts";
import t from "../platform/languages/texts/recap.ts";
import replay from "../platform/languages/texts/replay.ts";
import { href } from "../platform/router.ts";
import { stored } from "../storage/storage.ts";
import { Button } from "../ui/Button.tsx";
import { Choice, Select } from "../ui/fields/Choice.tsx";
import { LinkField } from "../ui/fields/LinkField.tsx";
import { lazy } from "../ui/lazy.tsx";
import { SaveButton } from "../ui/SaveButton.tsx";
import { facesOf } from "./faces.ts";
import { Replay } from "./Replay.tsx";

const Review = lazy(async () => (await import("../coach/Review.tsx")).Review);

export type Tab = "choices" | "moves" | "evening";

export function Tabs({
  tabs,
  value,
  onChange,
}: {
  tabs: Tab[];
  value: Tab;
  onChange(tab: Tab): void;
}): JSX.Element {
  const options = tabs.map((value) => ({ value, label: t(`tabs.${value}`) }));
  return <Choice label={t("tabs.label")} hideLabel value={value} options={options} onChange={onChange} />;
}

interface HandProps {
  record: HandRecord;
  /** This device's player in it. */
  own: Player | null;
  /** By player, where they are known. A medium bot takes any other seat in a second try. */
  levels?: readonly (Level | null | undefined)[];
  faces?: readonly (number | undefined)[];
  fileName?: string;
  /** Others are at the table, so nothing here may lead away from it. */
  inCompany?: boolean;
}

/** A look back at one hand on its own. */
export function LookBack(props: HandProps): JSX.Element {
  const [tab, setTab] = useState<Tab>(props.own === null ? "moves" : "choices");
  return (
    <>
      <Tabs tabs={["choices", "moves"]} value={tab} onChange={setTab} />
      <HandLookedAt {...props} tab={tab} onTab={setTab} />
    </>
  );
}

export function HandLookedAt(props: HandProps & { tab: Tab; onTab(tab: Tab): void }): JSX.Element {
  const { record, own, fileName = "dalmuti-hand.json", tab } = props;
  const [player, setPlayer] = useState<Player>(own ?? 0);
  const [before, setBefore] = useState<number | null>(null);
  const levels = record.players.map((_, player) => props.levels?.[player] ?? "medium");
  const faces = facesOf(record.players, own).map((face, player) => props.faces?.[player] ?? face);
  const looks = levels.map((_, player) => ({
    face: faces[player],
    bot: player !== own && Boolean(props.levels?.[player]),
  }));
  const target = props.inCompany ? { target: "_blank" } : {};

  function showTable(index: number): void {
    setBefore(index);
    props.onTab("moves");
  }

  const actions = (index: number): JSX.Element => (
    <>
      <Button
        icon="undo"
        href={href("practice", "again")}
        {...target}
        onClick={() =>
          stored("second-try").write({
            record,
            player,
            index,
            levels,
            faces,
            from: props.inCompany ? href("practice") : location.hash,
          })
        }
      >
        {coach("review.again")}
      </Button>
      <Button variant="quiet" icon="watch" onClick={() => showTable(index)}>
        {coach("review.show")}
      </Button>
    </>
  );
  const [coached, setCoached] = useState(false);
  if (tab === "choices" && !coached) setCoached(true);
  return (
    <>
      {/* The coach's work outlasts a look at the table. */}
      {coached && (
        <div class="look-back-coach" hidden={tab !== "choices"}>
          <Select
            label={t("whose")}
            value={player}
            options={record.players.map((label, value) => ({ value, label }))}
            onChange={setPlayer}
          />
          <Review key={player} record={record} player={player} isOwn={player === own} actions={actions} />
        </div>
      )}
      {tab === "moves" && <Replay record={record} own={own} looks={looks} before={before} />}
      <div class="look-back-foot">
        <SendDeal record={record} seat={player} levels={levels} />
        <div class="row">
          <SaveButton
            file={() => new File([`${JSON.stringify(record)}\n`], fileName, { type: "application/json" })}
          >
            {replay("download")}
          </SaveButton>
          {location.hash !== href("record") && (
            <Button variant="quiet" icon="upload" href={href("record")} {...target}>
              {replay("title")}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}

/** The friend meets bots of the strongest level that was at the table. */
function SendDeal({
  record,
  seat,
  levels,
}: {
  record: HandRecord;
  seat: Player;
  levels: Level[];
}): JSX.Element | null {
  const level = LEVELS.findLast((level) => levels.toSpliced(seat, 1).includes(level))!;
  const code = encodeChallenge({
    deal: record.deal,
    rules: { ...STANDARD_RULES, ...record.rules },
    lots: record.lots,
    seat,
    level,
  });
  const link = useLinkTo(href("practice", "deal", code));
  // A record from a file may have only part of a deck, which no link can hold.
  if (decodeChallenge(code) === null) return null;
  return (
    <details>
      <summary>{t("send.title")}</summary>
      <LinkField label={t("send.link")} link={link} />
      <p class="soft small">{t("send.text")}</p>
    </details>
  );
}
