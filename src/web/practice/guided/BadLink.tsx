import type { JSX } from "preact";
import type practiceText from "../../platform/languages/en/practice.json";
import t from "../../platform/languages/texts/practice.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Page } from "../../ui/Page.tsx";

export function BadLink({
  fault,
}: {
  fault: Exclude<keyof typeof practiceText.badLink, "title">;
}): JSX.Element {
  return (
    <Page title={t("badLink.title")} back={href("practice")}>
      <Notice tone="error">{t(`badLink.${fault}`)}</Notice>
      <Button variant="primary" href={href("practice")}>
        {t("title")}
      </Button>
    </Page>
  );
}
