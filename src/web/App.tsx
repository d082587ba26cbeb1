import type { ComponentType, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import shellText from "./platform/languages/en/shell.json";
import { useText } from "./platform/languages/text.ts";
import { href, type PageProps, route } from "./platform/router.ts";
import { Button } from "./ui/Button.tsx";
import { lazy } from "./ui/lazy.tsx";
import { Page } from "./ui/Page.tsx";
import { Toasts } from "./ui/Toast.tsx";

const pages = new Map(
  Object.entries(import.meta.glob<ComponentType<PageProps>>("./pages/*.tsx", { import: "default" })).map(
    ([file, load]) => [file.slice("./pages/".length, -".tsx".length), lazy(load)],
  ),
);

export function App(): JSX.Element {
  const { page, path } = route.value;
  useLayoutEffect(() => scrollTo(0, 0), [page]);
  return (
    <>
      <Screen key={page} page={page} path={path} />
      <Toasts />
    </>
  );
}

function Screen({ page, path }: PageProps & { page: string }): JSX.Element {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  const Shown = pages.get(page);
  if (error) return <DeadEnd reason="broken" />;
  return Shown ? <Shown path={path} /> : <DeadEnd reason="notFound" />;
}

function DeadEnd({ reason }: { reason: "broken" | "notFound" }): JSX.Element {
  const t = useText(shellText);
  return (
    <Page title={t(`${reason}.title`)}>
      <p>{t(`${reason}.text`)}</p>
      <div class="row">
        {reason === "broken" && <Button onClick={() => location.reload()}>{t("reload")}</Button>}
        <Button variant="primary" href={href("home")}>
          {t("home")}
        </Button>
      </div>
    </Page>
  );
}
