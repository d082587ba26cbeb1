import "./effect.css";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type Compared, EFFECTS, type Effect } from "../../lab/effect.ts";
import { DEFAULTS } from "../../lab/study.ts";
import type { HouseRules } from "../../rules/house-rules.ts";
import { rulesOf } from "../../rules/options.ts";
import { language } from "../platform/languages/text.ts";
import shell from "../platform/languages/texts/shell.ts";
import t from "../platform/languages/texts/variant.ts";
import { useWorker } from "../platform/worker.ts";
import { classes } from "../ui/classes.ts";
import type { EffectRequest } from "./effect-request.ts";
import { effectText } from "./sentences.ts";

const startWorker = (): Worker =>
  new Worker(new URL("./effect.worker.ts", import.meta.url), { type: "module" });

const FORMATS: Record<(typeof EFFECTS)[number], Intl.NumberFormatOptions> = {
  throne: { style: "percent" },
  climb: { minimumFractionDigits: 1, maximumFractionDigits: 1 },
  length: { maximumFractionDigits: 0 },
};

/** A picture and a sentence that set these rules beside the standard game. */
export function WhatItDoes({
  rules,
  players = DEFAULTS.players,
}: {
  rules: HouseRules;
  players?: number;
}): JSX.Element {
  const ofHand = rulesOf(rules);
  const request = useMemo(
    (): EffectRequest => ({ rules: ofHand, players }),
    [JSON.stringify(ofHand), players],
  );
  const { report, failed } = useWorker<Effect>(startWorker, request);
  // The last answer stays, faded, until the next, so that the bars move and nothing jumps.
  const last = useRef<{ effect: Effect; request: EffectRequest; text: string }>(undefined);
  if (report && (report !== last.current?.effect || request === last.current.request))
    last.current = { effect: report, request, text: effectText(report, rules) };
  const { effect, text } = last.current ?? {};
  const waiting = last.current?.request !== request;
  const differs = effect !== undefined && effect.atWork.length > 0;

  return (
    <div class="effect-whole">
      <figure
        class={classes("effect", waiting && "effect-waiting")}
        aria-label={t("effect.title")}
        aria-busy={waiting}
      >
        <figcaption>
          <b>{t("effect.title")}</b>
          <span class="effect-keys" aria-hidden>
            <span class="effect-key effect-standard">{t("effect.legend.standard")}</span>
            {differs && <span class="effect-key effect-variant">{t("effect.legend.variant")}</span>}
          </span>
        </figcaption>
        <dl>
          {EFFECTS.map((name) => (
            <div key={name}>
              <dt>{t(`effect.${name}.label`)}</dt>
              <Bar side="standard" figure={effect?.figures[name]} format={FORMATS[name]} />
              {differs && <Bar side="variant" figure={effect.figures[name]} format={FORMATS[name]} />}
            </div>
          ))}
        </dl>
      </figure>
      <p class="effect-text small" role="status">
        {failed ? (
          shell("loadFailed")
        ) : waiting ? (
          <span aria-hidden>{text ?? t("effect.playing")}</span>
        ) : (
          text
        )}
      </p>
    </div>
  );
}

interface BarProps {
  side: "standard" | "variant";
  figure: Compared | undefined;
  format: Intl.NumberFormatOptions;
}

function Bar({ side, figure, format }: BarProps): JSX.Element {
  const value = figure?.[side] ?? null;
  const share = value ? value / Math.max(figure?.standard ?? 0, figure?.variant ?? 0) : 0;
  return (
    <dd class={`effect-${side}`}>
      <span class="visually-hidden">{t(`effect.legend.${side}`)} </span>
      <i style={{ scale: `${share} 1` }} />
      {value?.toLocaleString(language.value, format) ?? "–"}
    </dd>
  );
}
