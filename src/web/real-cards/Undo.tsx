import type { JSX } from "preact";
import type { HouseRuleName } from "../../rules/house-rules.ts";
import { wordOf } from "../house-rules/words.ts";
import house from "../platform/languages/texts/house.ts";
import t from "../platform/languages/texts/real.ts";
import { isolated } from "../platform/languages/words.ts";
import { Button } from "../ui/Button.tsx";
import { toast } from "../ui/Toast.tsx";
import { changeIn, type Entry, type Evening } from "./evening.ts";
import { lastStep, undo } from "./kept.ts";

/** Names the step that it will take back, and says so when it has. */
export function Undo(): JSX.Element {
  const last = lastStep.value;
  const step = last && stepText(last.entry, last.before);

  function takeBack(): void {
    if (!step) return;
    undo();
    toast(t("undone", { step }));
  }

  return (
    <Button class="real-undo" variant="quiet" icon="undo" aria-disabled={!step} onClick={takeBack}>
      <span>{step ? t("undoStep", { step }) : t("undo")}</span>
    </Button>
  );
}

function stepText(entry: Entry, { phase, hands }: Evening): string {
  if (entry.type === "rules" || entry.type === "seating" || entry.type === "scoring") {
    const [change, more] = Object.entries(changeIn(entry)) as [HouseRuleName, unknown][];
    if (!change || more) return house("title");
    const [name, value] = change;
    return typeof value === "boolean"
      ? wordOf(name, "label")
      : `${wordOf(name, "label")} (${wordOf(name, value)})`;
  }
  if (entry.type === "arrive" && entry.was)
    return t("step.rename", { name: isolated(entry.was), to: isolated(entry.name) });
  const kind = entry.type === "place" && phase === "draw" ? "drawn" : entry.type;
  return t(`step.${kind}`, { name: "name" in entry && isolated(entry.name), number: hands.length + 1 });
}
