import "./talk.css";
import { Crown, Frown, Heart, type IconNode, Laugh, Snail, ThumbsUp } from "lucide";
import type { JSX } from "preact";
import { REACTIONS, type Reaction } from "../../../table/state/talk.ts";
import t from "../../platform/languages/texts/chat.ts";
import { LineDrawing } from "../../ui/Icon.tsx";

/** Drawn, since a TV or a laptop may have no font for emoji. */
const PICTURES: Record<Reaction, IconNode> = {
  bravo: ThumbsUp,
  ouch: Frown,
  laugh: Laugh,
  thanks: Heart,
  bow: Crown,
  hurry: Snail,
};

export function ReactionPicture({ reaction }: { reaction: Reaction }): JSX.Element {
  return (
    <span class="reaction-picture" data-reaction={reaction}>
      <LineDrawing shapes={PICTURES[reaction]} />
    </span>
  );
}

/** Each reaction in one tap. */
export function Reactions({ onReact }: { onReact(reaction: Reaction): void }): JSX.Element {
  return (
    <fieldset class="reactions" aria-label={t("reactions")}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={t(`reaction.${reaction}`)}
          title={t(`reaction.${reaction}`)}
          onClick={() => onReact(reaction)}
        >
          <ReactionPicture reaction={reaction} />
        </button>
      ))}
    </fieldset>
  );
}
