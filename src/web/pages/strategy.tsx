import { useLayoutEffect } from "preact/hooks";
import { pathOf, usualFor } from "../lab/experiment.ts";
import { href, navigate } from "../platform/router.ts";

/** Home's short address for the lab's study of habits, which gives the advice. */
export default function Strategy(): null {
  useLayoutEffect(() => navigate(href("lab", ...pathOf(usualFor("strategy"))), { replace: true }), []);
  return null;
}
