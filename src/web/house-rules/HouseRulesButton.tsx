import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HouseRules } from "../../rules/house-rules.ts";
import t from "../platform/languages/texts/house.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { HouseRuleTags } from "./HouseRuleTags.tsx";
import { houseRulesOn } from "./words.ts";

/** Stands for the tags where there is room for only one. */
export function HouseRulesButton({ settings }: { settings: HouseRules }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const tags = houseRulesOn(settings);
  if (tags.length === 0) return null;
  return (
    <>
      <button type="button" class="house-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>{tags.length === 1 ? tags[0] : t("several", { number: tags.length })}</span>
      </button>
      <Dialog open={open} title={t("title")} onClose={() => setOpen(false)}>
        <HouseRuleTags settings={settings} />
      </Dialog>
    </>
  );
}
