import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PageProps } from "../platform/router.ts";
import { Career } from "../practice/career/Career.tsx";
import { DailyDeal, SharedDeal } from "../practice/Deals.tsx";
import { BadLink } from "../practice/guided/BadLink.tsx";
import { Hub } from "../practice/Hub.tsx";
import { Puzzle } from "../practice/puzzles/Puzzle.tsx";
import { lazy } from "../ui/lazy.tsx";

// It alone needs the expert's weights on the page.
const SecondTry = lazy(async () => (await import("../practice/SecondTry.tsx")).SecondTry);

/** `#/practice`, then `daily/<date>`, `deal/<code>`, `puzzle/<id>`, `career/<court>` or `again`. */
export default function Practice({ path: [kind, last, on] }: PageProps): JSX.Element {
  // A link that ends a sentence is often copied with its full stop.
  const which = last?.replace(/[\s.,;!)]{1,9}$/, "");
  useLayoutEffect(() => scrollTo(0, 0), [kind, which]);
  switch (kind) {
    case undefined:
      return <Hub />;
    case "daily":
      return <DailyDeal key={which} day={which} />;
    case "deal":
      return <SharedDeal key={which} code={which ?? ""} />;
    case "puzzle":
      return <Puzzle key={which} which={which ?? ""} on={on} />;
    case "career":
      return <Career key={which} number={which ?? "1"} />;
    case "again":
      return <SecondTry />;
    default:
      return <BadLink fault="malformed" />;
  }
}
