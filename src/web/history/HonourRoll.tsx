import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { roleAt } from "../../rules/roles.ts";
import type { PersonId } from "../../table/state/table.ts";
import { Face } from "../cards/Face.tsx";
import recapText from "../platform/languages/en/recap.json";
import { language, useText } from "../platform/languages/text.ts";
import { Name } from "../ui/Name.tsx";
import { toast } from "../ui/Toast.tsx";
import type { Honour } from "./honours.ts";
import { drawPicture } from "./picture.ts";
import { SaveButton, ShareButton } from "./SaveButton.tsx";

export type Looks = (id: PersonId) => { face: number; bot: boolean };

interface HonourRollProps {
  honours: Honour[];
  looks: Looks;
  hands: number;
}

/** Everyone with their honour, dressed for the rank that they ended on, and the same as a picture. */
export function HonourRoll({ honours, looks, hands }: HonourRollProps): JSX.Element {
  const t = useText(recapText);
  const list = useRef<HTMLUListElement>(null);
  const lines = honours.map(({ fortune, kind, count }) => ({
    name: fortune.name,
    title: t(`honour.${kind}.title`),
    text: t(`honour.${kind}.text`, { count }),
  }));
  // Safari shares only in the tap itself, so the picture is drawn beforehand.
  const [picture, setPicture] = useState<File | null>(null);
  useEffect(() => {
    const faces = [...list.current!.querySelectorAll("svg")];
    const date = new Date().toLocaleDateString(language.value, { dateStyle: "long" });
    const sitters = lines.map((line, index) => ({ ...line, face: faces[index]! }));
    drawPicture(t("honours"), `${date} · ${t("picture.hands", { count: hands })}`, sitters).then(
      setPicture,
      console.error,
    );
  }, [JSON.stringify(lines), hands]);
  function file(): File | null {
    if (!picture) toast(t("picture.failed"), "error");
    return picture;
  }
  return (
    <section class="stack">
      <h3>{t("honours")}</h3>
      <ul ref={list} class="honours plain-list">
        {honours.map(({ fortune: { id, name, results } }, index) => (
          <li key={id}>
            <Face {...looks(id)} role={roleAt(results.at(-1)!.place - 1, results.at(-1)!.players)} />
            <p>
              <Name>{name}</Name> <b>{lines[index]!.title}</b> <span class="soft">{lines[index]!.text}</span>
            </p>
          </li>
        ))}
      </ul>
      <div class="row">
        <SaveButton file={file}>{t("picture.save")}</SaveButton>
        {picture && <ShareButton file={picture} />}
      </div>
    </section>
  );
}
