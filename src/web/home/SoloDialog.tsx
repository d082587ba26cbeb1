import type { JSX } from "preact";
import { LEVELS, type Level } from "../../bots/levels.ts";
import type { HouseRules } from "../../rules/house-rules.ts";
import { STANDARD_GAME } from "../../rules/house-rules.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/options.ts";
import { FoldedHouseRules } from "../house-rules/FoldedHouseRules.tsx";
import homeText from "../platform/languages/en/home.json";
import { useText } from "../platform/languages/text.ts";
import { levelName } from "../platform/languages/words.ts";
import { persisted } from "../platform/storage.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Choice } from "../ui/fields/Choice.tsx";
import { Stepper } from "../ui/fields/Stepper.tsx";

interface Setup {
  players: number;
  level: Level;
  settings: HouseRules;
}

const setup = persisted<Setup>("solo-setup", 1, { players: 6, level: "medium", settings: STANDARD_GAME });

function change(part: Partial<Setup>): void {
  setup.value = { ...setup.value, ...part };
}

export function SoloDialog(props: { onDeal: (setup: Setup) => void; onClose: () => void }): JSX.Element {
  const t = useText(homeText);
  const { players, level, settings } = setup.value;
  return (
    <Dialog
      title={t("solo.title")}
      onClose={props.onClose}
      actions={
        <Button variant="primary" onClick={() => props.onDeal(setup.value)}>
          {t("solo.deal")}
        </Button>
      }
    >
      <Stepper
        label={t("solo.players")}
        hint={t("solo.playersHint")}
        value={players}
        min={MIN_PLAYERS}
        max={MAX_PLAYERS}
        onChange={(players) => change({ players })}
      />
      <Choice
        label={t("solo.level")}
        value={level}
        options={LEVELS.map((value) => ({ value, label: levelName(value) }))}
        onChange={(level) => change({ level })}
      />
      <FoldedHouseRules
        players={players}
        rules={settings}
        onChange={(rules) => change({ settings: { ...settings, ...rules } })}
      />
    </Dialog>
  );
}
