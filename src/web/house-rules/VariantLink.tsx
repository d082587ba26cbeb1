import type { JSX } from "preact";
import { encodeVariant, type Variant } from "../../rules/variant.ts";
import { useLinkTo } from "../connection/address.ts";
import t from "../platform/languages/texts/variant.ts";
import { href } from "../platform/router.ts";
import { LinkField } from "../ui/fields/LinkField.tsx";

export function VariantLink({ variant }: { variant: Variant }): JSX.Element {
  const link = useLinkTo(href("variant", encodeVariant(variant)));
  return (
    <div class="field">
      <span class="field-label" aria-hidden>
        {t("send.link")}
      </span>
      <LinkField label={t("send.link")} link={link} />
      <p class="field-hint">{t("send.hint")}</p>
    </div>
  );
}
