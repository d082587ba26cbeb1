import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { HandSummary } from "../../table/state/summary.ts";
import type { PersonId } from "../../table/state/table.ts";
import { Face } from "../cards/Face.tsx";
import { language } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/recap.ts";
import { Name } from "../ui/Name.tsx";
import { SaveButton, ShareButton } from "../ui/SaveButton.tsx";
import { toast } from "../ui/Toast.tsx";
import { honoursOf, type Tally } from "./honours.ts";
import { drawPicture } from "./picture.ts";

interface HonourRollProps {
  /** At least one, oldest first. */
  hands: readonly HandSummary[];
  tally: Tally;
  /** What each person is saying. */
  bubbles?: Record<PersonId, ComponentChildren>;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Everyone with their honour, and the same as a picture. */
export function HonourRoll({ hands, tally, bubbles, children }: HonourRollProps): JSX.Element {
  const sitters = honoursOf(hands, tally).map(({ fortune: { id, name, face, bot }, role, kind, count }) => ({
    id,
    name,
    face: face ?? id,
    bot: Boolean(bot),
    role,
    title: t(`honour.${kind}.title`),
    text: t(`honour.${kind}.text`, { count }),
  }));
  function draw(): Promise<File> {
    const date = new Date().toLocaleDateString(language.value, { dateStyle: "long" });
    return drawPicture(t("honours"), `${date} · ${t("picture.hands", { count: hands.length })}`, sitters);
  }
  // Safari shares only in the tap itself, so the picture is drawn beforehand.
  const [picture, setPicture] = useState<File | null>(null);
  useEffect(() => void draw().then(setPicture, console.error), [JSON.stringify(sitters), hands.length]);
  function file(): File | Promise<File | null> {
    // A quick tap comes before it is ready.
    return (
      picture ??
      draw().catch(() => {
        toast(t("picture.failed"), "error");
        return null;
      })
    );
  }
  return (
    <section class="stack">
      <h3>{t("honours")}</h3>
      <ul class="honours plain-list" data-crowded={sitters.length > 6}>
        {sitters.map(({ id, face, bot, role, name, title, text }, turn) => (
          <li key={id} data-bot={bot} style={{ "--turn": turn }}>
            <Face face={face} bot={bot} role={role} />
            <p>
              <Name>{name}</Name> <b>{title}</b> <span class="soft">{text}</span>
            </p>
            {bubbles?.[id]}
          </li>
        ))}
      </ul>
      <div class="row">
        <SaveButton file={file}>{t("picture.save")}</SaveButton>
        {picture && <ShareButton file={picture} />}
        {children}
      </div>
    </section>
  );
}
