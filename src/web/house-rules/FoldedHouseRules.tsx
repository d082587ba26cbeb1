import "./house-rules.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { MIN_PLAYERS } from "../../rules/options.ts";
import t from "../platform/languages/texts/house.ts";
import { Button } from "../ui/Button.tsx";
import { Name } from "../ui/Name.tsx";
import { Differences } from "./Differences.tsx";
import { HouseRulesForm, type HouseRulesProps } from "./HouseRulesForm.tsx";
import { KeepAndSend } from "./KeepAndSend.tsx";
import { tonightText } from "./sentences.ts";
import { keptWith, titleOf } from "./variants.ts";
import { WhatItDoes } from "./WhatItDoes.tsx";
import { rulesOn } from "./words.ts";

const STRIPPED_DECKS: Partial<Record<number, 10 | 11>> = { 4: 10, 5: 11 };

interface FoldedProps extends Omit<HouseRulesProps, "onChange"> {
  /** Left out for a guest, who can only see what the rules do, and keep them. */
  onChange?: HouseRulesProps["onChange"];
  /** False once the game is under way, when it is late to suggest a deck that suits the number of players. */
  suggestsDeck?: boolean;
  /** Goes above the choices. */
  children?: ComponentChildren;
}

/** How the game differs, with the choices out of the way until they are asked for. */
export function FoldedHouseRules({
  onChange,
  suggestsDeck = true,
  children,
  ...form
}: FoldedProps): JSX.Element {
  const { rules, name = "" } = form;
  // A host who is alone so far will not play alone.
  const players = (form.players ?? 0) < MIN_PLAYERS ? undefined : form.players;
  const [open, setOpen] = useState(false);
  const variant = (name === "" && keptWith(rules)) || { name, rules };
  const isStandard = rulesOn(rules).length === 0;
  const highestRank = suggestsDeck && STRIPPED_DECKS[players ?? 0];
  const differences = (
    <Differences rules={rules} players={players} text={onChange ? undefined : tonightText(variant)} />
  );
  return (
    <div class="house-fold">
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {t("title")}
          <span class="soft small">{isStandard ? t("standard") : <Name>{titleOf(variant)}</Name>}</span>
        </summary>
        {open && (
          <div class="stack">
            {children}
            {onChange ? (
              <HouseRulesForm {...form} players={players} onChange={onChange} />
            ) : (
              <>
                {differences}
                <WhatItDoes rules={rules} players={players} />
                <KeepAndSend variant={variant} />
              </>
            )}
          </div>
        )}
      </details>
      {!open && !isStandard && differences}
      {onChange && highestRank && rules.highestRank === 12 && (
        <div class="house-suggestion">
          <p class="soft small">{t(`strip.suggest.${highestRank}`)}</p>
          <Button onClick={() => onChange({ highestRank }, "")}>{t("strip.yes")}</Button>
        </div>
      )}
    </div>
  );
}
