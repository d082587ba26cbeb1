import type { JSX } from "preact";
import { HOUSE_RULE_NAMES, STANDARD_GAME } from "../../rules/house-rules.ts";
import { idleRules } from "../../rules/idle.ts";
import { RULES, type Rules, rulesOf } from "../../rules/options.ts";
import { idleText } from "../house-rules/sentences.ts";
import { limitedTo, titleOf } from "../house-rules/variants.ts";
import { houseRulesOn } from "../house-rules/words.ts";
import t from "../platform/languages/texts/lab.ts";
import { levelName } from "../platform/languages/words.ts";
import { Name } from "../ui/Name.tsx";
import { Notice } from "../ui/Notice.tsx";
import type { Experiment } from "./experiment.ts";
import { say } from "./voice.ts";

/** The house rules that concern an evening and no single hand. */
const UNPLAYED = HOUSE_RULE_NAMES.filter((name) => !(name in RULES));

export function rulesInWords(rules: Rules): string {
  return houseRulesOn(Object.assign({ ...STANDARD_GAME }, rules)).join(", ") || say("table.standard");
}

/** What a slide was measured under. */
export function Conditions({
  experiment: { variant, players, bots, seed },
}: {
  experiment: Experiment;
}): JSX.Element {
  const title = houseRulesOn(variant.rules).length > 0 && titleOf(variant);
  return (
    <p>
      {t("conditions", { players, level: levelName(bots) })} ·{" "}
      {title && [<Name key="title">{title}</Name>, ": "]}
      {rulesInWords(rulesOf(variant.rules))} · {t("field.seed")} {seed}
    </p>
  );
}

/** Explains each rule that is on and can change nothing in this experiment. */
export function IdleRules({
  experiment: { question, variant, players },
}: {
  experiment: Experiment;
}): JSX.Element {
  const idle = idleRules(rulesOf(variant.rules), { players, singleHands: question === "strategy" });
  const unplayed = houseRulesOn(limitedTo(UNPLAYED, variant.rules));
  return (
    <>
      {idle.map((rule) => (
        <Notice key={rule.rule}>{idleText(rule)}</Notice>
      ))}
      {unplayed.length > 0 && <Notice>{t("unplayed", { rules: unplayed.join(", ") })}</Notice>}
    </>
  );
}
