import "./plan.css";
import { CornerRightDown, Crown, Flag } from "lucide";
import type { JSX } from "preact";
import type { Plan, PlannedSet, Use } from "../../bots/coach/plan.ts";
import { isWild, named } from "../../bots/coach/reason.ts";
import { JESTER } from "../../rules/cards.ts";
import type { Card } from "../../rules/numbers.ts";
import t from "../platform/languages/texts/hint.ts";
import { LineDrawing } from "../ui/Icon.tsx";
import { numbersText } from "./reason-text.ts";

const SHAPES = { wins: Crown, slips: CornerRightDown, leads: Flag };

/** By number: a badge for its cards, and the same in words. */
export type Marks = ReadonlyMap<Card, { badge: JSX.Element; words: string }>;

function Badge({ use, number }: { use: Use; number?: Card }): JSX.Element {
  return (
    <span class={`plan-badge plan-${use}`} aria-hidden="true">
      <LineDrawing shapes={SHAPES[use]} />
      {number}
    </span>
  );
}

/** Jesters bear the mark and the number of their set. Of two sets of one number, the later gives the mark. */
export function marksOf(sets: readonly PlannedSet[]): Marks {
  const marks = new Map<Card, { badge: JSX.Element; words: string }>();
  for (const { use, cards } of sets)
    marks.set(cards[0]!, { badge: <Badge use={use} />, words: t(`spoken.${use}`) });
  const helped = sets.filter(({ cards }) => isWild(cards));
  if (helped.length > 0) {
    const { use, cards } = helped[0]!;
    marks.set(JESTER, {
      badge: <Badge use={use} number={helped.length === 1 ? cards[0] : undefined} />,
      words: t("spoken.with", { own: numbersText(named(helped)) }),
    });
  }
  return marks;
}

/** What the marks of these sets mean. */
export function Legend({ sets }: { sets: readonly PlannedSet[] }): JSX.Element {
  return (
    <span class="plan-legend" aria-hidden="true">
      {(["wins", "slips", "leads"] as const)
        .filter((use) => sets.some((set) => set.use === use))
        .map((use) => (
          <span key={use}>
            <Badge use={use} /> {t(`use.${use}`)}
          </span>
        ))}
    </span>
  );
}

export function leadsText({ sets, leads }: Plan): string {
  if (sets.length === 0) return t("out");
  return leads === 0 ? t("noLeads") : t("leads", { count: leads });
}
