import "./slide.css";
import type { JSX } from "preact";
import type { Slide } from "../../lab/readings/slide.ts";
import { Bars } from "./Bars.tsx";
import { say } from "./voice.ts";

/** One sentence and one picture. Inside `.slide-large` they grow with the window, for a projector. */
export function OneSlide({ slide: { sentence, caption, bars } }: { slide: Slide }): JSX.Element {
  return (
    <div class="slide">
      <p class="slide-sentence">{sentence}</p>
      <figure>
        <figcaption>
          <span>{caption}</span>
          {bars.some(({ luck }) => luck !== undefined) && (
            <span class="slide-luck" aria-hidden>
              {say("luck")}
            </span>
          )}
        </figcaption>
        <Bars bars={bars} />
      </figure>
    </div>
  );
}
