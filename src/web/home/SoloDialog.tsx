import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FAMILY_LEVEL, LEVELS } from "../../bots/levels.ts";
import type { HouseRules } from "../../rules/house-rules.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/options.ts";
import { isSameName, tidyText } from "../../table/state/typed-text.ts";
import type { Reply } from "../../table/wire/refusals.ts";
import type { OwnName } from "../connection/own-name.ts";
import type { SoloSetup } from "../connection/solo.ts";
import { FoldedHouseRules } from "../house-rules/FoldedHouseRules.tsx";
import t from "../platform/languages/texts/home.ts";
import { isolated, levelName } from "../platform/languages/words.ts";
import { AddSomeone } from "../room/door/AddSomeone.tsx";
import { NameField } from "../room/door/NameField.tsx";
import type { Kept } from "../storage/schema.ts";
import { persisted } from "../storage/storage.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Choice } from "../ui/fields/Choice.tsx";
import { Stepper } from "../ui/fields/Stepper.tsx";
import { Name } from "../ui/Name.tsx";

type Setup = Kept<"solo-setup">;

const setup = persisted("solo-setup");

function change(part: Partial<Setup>): void {
  setup.value = { ...setup.value, ...part };
}

/** Who plays on this device, among which bots and by which rules. */
export function SoloDialog(props: {
  name: OwnName;
  /** From a link. Until they are changed, the rules last set up here stay stored. */
  rules?: HouseRules;
  onDeal: (setup: Omit<SoloSetup, "name">) => void;
  onClose: () => void;
}): JSX.Element {
  const [given, setGiven] = useState(props.rules);
  const settings = given ?? setup.value.settings;
  const own = tidyText(props.name.text);
  const others = (setup.value.others ?? []).filter((other) => !isSameName(other, own));
  const people = [own, ...others];
  const players = Math.max(setup.value.players, people.length);
  const level = setup.value.level ?? (others.length > 0 ? FAMILY_LEVEL : persisted("level").value);

  async function add(name: string): Promise<Reply> {
    // What suited one player is no guide to what suits company.
    change({ others: [...others, name], ...(others.length === 0 && { level: undefined }) });
    return { ok: true };
  }

  function changeRules(rules: Partial<HouseRules>): void {
    setGiven(undefined);
    change({ settings: { ...settings, ...rules } });
  }

  function deal(): void {
    if (props.name.confirm() !== null) props.onDeal({ others, players, level, settings });
  }

  return (
    <Dialog
      title={t("solo.title")}
      onClose={props.onClose}
      actions={
        <Button variant="primary" onClick={deal}>
          {t("solo.deal")}
        </Button>
      }
    >
      <NameField name={props.name} />
      {others.length > 0 && (
        <ul class="home-people plain-list" aria-label={t("solo.people")}>
          {others.map((name) => (
            <li key={name}>
              <Name>{name}</Name>
              <IconButton
                icon="close"
                label={t("solo.remove", { name: isolated(name) })}
                onClick={() => change({ others: others.filter((other) => other !== name) })}
              />
            </li>
          ))}
        </ul>
      )}
      {people.length < MAX_PLAYERS && <AddSomeone taken={people} onAdd={add} />}
      <Stepper
        label={t("solo.players")}
        hint={t("solo.bots", { count: players - people.length })}
        value={players}
        min={Math.max(MIN_PLAYERS, people.length)}
        max={MAX_PLAYERS}
        onChange={(players) => change({ players })}
      />
      <Choice
        label={t("solo.level")}
        value={level}
        options={LEVELS.map((value) => ({ value, label: levelName(value) }))}
        disabled={players === people.length}
        onChange={(level) => change({ level })}
      />
      <FoldedHouseRules players={players} rules={settings} onChange={changeRules} />
    </Dialog>
  );
}
