import { effect } from "@preact/signals";
import { persisted } from "../storage/first-schema.ts";

export const theme = persisted("theme");
export const soundOn = persisted("sound");
export const largePrint = persisted("large-print");
export const spokenTurn = persisted("spoken-turn");
export const shortcutsOn = persisted("shortcuts");
export const promptsOn = persisted("newcomer-prompts");

/** Keeps the page, and the browser's own bars, in the chosen theme and size of print. */
export function applyTheme(): void {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const root = document.documentElement;
    root.dataset.theme = theme.value === "system" ? (systemIsDark.matches ? "dark" : "light") : theme.value;
    root.dataset.print = largePrint.value ? "large" : "usual";
    const colour = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  };
  systemIsDark.addEventListener("change", apply);
  effect(apply);
}
