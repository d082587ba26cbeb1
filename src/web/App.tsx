import type { ComponentType, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import Home from "./pages/home.tsx";
import Solo from "./pages/solo.tsx";
import { allText } from "./platform/languages/text.ts";
import t from "./platform/languages/texts/shell.ts";
import { href, type PageProps, route } from "./platform/router.ts";
import { Button } from "./ui/Button.tsx";
import { lazy } from "./ui/lazy.tsx";
import { Shelf } from "./ui/OnTop.tsx";
import { Page } from "./ui/Page.tsx";
import { StorageNotice } from "./ui/StorageNotice.tsx";
import { Toasts } from "./ui/Toast.tsx";

const later = import.meta.glob<ComponentType<PageProps>>(["./pages/*.tsx", "!./pages/{home,solo}.tsx"], {
  import: "default",
});

/** Those on the way to the first card come in one file with the app. */
const pages = new Map<string, ComponentType<PageProps>>([
  ["home", Home],
  ["solo", Solo],
]);
for (const [file, load] of Object.entries(later)) {
  const page = lazy(async () => (await Promise.all([load(), allText()]))[0]);
  pages.set(file.slice("./pages/".length, -".tsx".length), page);
}

export function App(): JSX.Element {
  const { page, path } = route.value;
  useLayoutEffect(() => scrollTo(0, 0), [page]);
  return (
    <>
      <Shelf />
      <Screen key={page} page={page} path={path} />
      <StorageNotice page={page} />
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
