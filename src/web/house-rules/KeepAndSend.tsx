import "./form.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { STANDARD_GAME } from "../../rules/house-rules.ts";
import { MAX_VARIANT_NAME, type Variant } from "../../rules/variant.ts";
import { isBlank, isLongerThan, isSameName, tidyText } from "../../table/state/typed-text.ts";
import t from "../platform/languages/texts/variant.ts";
import { isolated } from "../platform/languages/words.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm, DangerButton } from "../ui/Confirm.tsx";
import { FieldForm } from "../ui/fields/FieldForm.tsx";
import { toast } from "../ui/Toast.tsx";
import { VariantLink } from "./VariantLink.tsx";
import {
  builtInVariants,
  forgetVariant,
  isSameRules,
  isSameVariant,
  keepVariant,
  keptVariants,
  keptWith,
  titleOf,
} from "./variants.ts";

interface KeepAndSendProps {
  variant: Variant;
  onNamed?: (name: string) => void;
}

/** A new mix can be named and kept, and any variant but the standard game sent. */
export function KeepAndSend({ variant: given, onNamed }: KeepAndSendProps): JSX.Element | null {
  const whole = useRef<HTMLDivElement>(null);
  const [outdated, setOutdated] = useState<Variant>();
  const ours = keptWith(given.rules);
  const variant = titleOf(given) === "" && ours ? ours : given;
  if (variant.name === "" && isSameRules(variant.rules, STANDARD_GAME)) return null;
  const isKept = keptVariants.value.some((kept) => isSameVariant(kept, variant));
  const words = { name: isolated(variant.name) };

  function keep(named: Variant): void {
    // The button that has the focus is about to go.
    whole.current!.focus({ preventScroll: true });
    keepVariant(named);
    toast(t("keep.done", { name: isolated(named.name) }), "good");
  }

  function submit(typed: string): string | null {
    const name = tidyText(typed);
    if (isBlank(name)) return t("keep.empty");
    if (isLongerThan(name, MAX_VARIANT_NAME)) return t("keep.tooLong", { most: MAX_VARIANT_NAME });
    const isNamesake = (other: Variant): boolean => isSameName(other.name, name);
    if (builtInVariants().some(isNamesake)) return t("keep.taken");
    const namesake = keptVariants.value.find(isNamesake);
    if (namesake) setOutdated(namesake);
    else keepAs(name);
    return null;
  }

  function keepAs(name: string): void {
    keep({ name, rules: variant.rules });
    onNamed?.(name);
  }

  return (
    <div ref={whole} class="house-keep stack" tabIndex={-1}>
      {titleOf(variant) === "" && (
        <FieldForm label={t("keep.name")} autocomplete="off" enterKeyHint="done" onSubmit={submit}>
          <Button type="submit">{t("keep.yes")}</Button>
        </FieldForm>
      )}
      {outdated && (
        <Confirm
          words={(part) => t(`replace.${part}`, { name: isolated(outdated.name) })}
          onConfirm={() => {
            forgetVariant(outdated);
            keepAs(outdated.name);
          }}
          onClose={() => setOutdated(undefined)}
        />
      )}
      {variant.name !== "" && !isKept && (
        <Button icon="plus" onClick={() => keep(variant)}>
          {t("keep.named", words)}
        </Button>
      )}
      <VariantLink variant={variant} />
      {isKept && (
        <DangerButton
          variant="quiet"
          icon="trash"
          words={(part) => t(`forget.${part}`, words)}
          onConfirm={() => forgetVariant(variant)}
        >
          {t("forget.ask", words)}
        </DangerButton>
      )}
    </div>
  );
}
