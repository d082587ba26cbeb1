import type { JSX } from "preact";
import { type Drawing, markup, tag } from "./pen.ts";

const gallery = document.body.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
gallery.classList.add("gallery");
gallery.setAttribute("aria-hidden", "true");

/**
 * Shows a drawing, which the page holds only once. A browser styles a marker where it stands, while a copy or a
 * `use` of fifty shapes is styled anew wherever it appears, and again whenever anything around it changes.
 */
export function hung(name: string, draw: () => Drawing, kind?: string): JSX.Element {
  const id = `art-${name}`;
  if (!document.getElementById(id)) {
    const marker = tag("marker", { id, markerUnits: "userSpaceOnUse", overflow: "visible" }, draw());
    gallery.insertAdjacentHTML("beforeend", markup(marker));
  }
  return <path class={kind} d="M0 0h1" marker-start={`url(#${id})`} />;
}
