import "./form.css";
import type { JSX } from "preact";
import type { HouseRules } from "../../rules/house-rules.ts";
import { idleRules } from "../../rules/idle.ts";
import { Notice } from "../ui/Notice.tsx";
import { differencesText, idleText } from "./sentences.ts";

interface DifferencesProps {
  rules: HouseRules;
  players?: number;
  /** Stands for the plain sentence. */
  text?: string;
  /** Rules that can do nothing are explained elsewhere on the screen. */
  explained?: boolean;
}

/** How the rules differ from the standard game, and which of them can do nothing here. */
export function Differences({ rules, players, text, explained }: DifferencesProps): JSX.Element {
  const idle = explained ? [] : idleRules(rules, { players });
  return (
    <>
      <p class="house-differences">{text ?? differencesText(rules)}</p>
      {idle.map((rule) => (
        <Notice key={rule.rule}>{idleText(rule)}</Notice>
      ))}
    </>
  );
}
