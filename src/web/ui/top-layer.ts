/** Where something must go to be in reach: all that is outside the topmost dialog is inert. */
export function topLayer(): Element {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}
