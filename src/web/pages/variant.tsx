import "../home/home.css";
import type { JSX } from "preact";
import { encodeVariant, type Variant } from "../../rules/variant.ts";
import { StartPanel } from "../home/StartPanel.tsx";
import { BadVariant } from "../house-rules/BadVariant.tsx";
import { Differences } from "../house-rules/Differences.tsx";
import { KeepAndSend } from "../house-rules/KeepAndSend.tsx";
import { readVariant, titleOf } from "../house-rules/variants.ts";
import { WhatItDoes } from "../house-rules/WhatItDoes.tsx";
import shell from "../platform/languages/texts/shell.ts";
import t from "../platform/languages/texts/variant.ts";
import { href, navigate, type PageProps } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { Name } from "../ui/Name.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";

const addressOf = (variant: Variant): string => href("variant", encodeVariant(variant));

/** `#/variant/<code>`: a variant that someone sent. Opening it keeps nothing. */
export default function VariantPage({ path: [code = ""] }: PageProps): JSX.Element {
  const variant = readVariant(code);
  if (typeof variant === "string") {
    return (
      <Page title={t("bad.title")}>
        <BadVariant fault={variant} />
        <Button variant="primary" href={href("home")}>
          {shell("home")}
        </Button>
      </Page>
    );
  }
  const { rules } = variant;
  const name = titleOf(variant);
  return (
    <Page title={t("title")}>
      <Panel
        title={
          name && (
            <span class="variant-name">
              <Name>{name}</Name>
            </span>
          )
        }
      >
        <Differences rules={rules} />
        <WhatItDoes rules={rules} />
        <Button icon="lab" href={href("lab", "standard", encodeVariant(variant))}>
          {t("study")}
        </Button>
      </Panel>
      <StartPanel variant={variant} />
      <Panel>
        <KeepAndSend
          variant={variant}
          onNamed={(name) => navigate(addressOf({ name, rules }), { replace: true })}
        />
      </Panel>
    </Page>
  );
}
