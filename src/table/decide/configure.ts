import { STANDARD_GAME } from "../../rules/house-rules.ts";
import type { TableEvent } from "../fold/events.ts";
import { openGame, stateOf } from "../state/games.ts";
import { isBetweenHands } from "../state/prompt.ts";
import { isTableRule, type Settings } from "../state/settings.ts";
import type { Table } from "../state/table.ts";

/** House rules that are chosen during a hand wait for its end. Everything else changes at once. */
export function configure(table: Table, wanted: Partial<Settings>): TableEvent[] {
  const given = Object.entries(wanted).filter(([, value]) => value !== undefined);
  const chosen: Record<string, unknown> = { ...table.settings, ...table.queuedRules };
  // A name stands for one set of rules, so it goes when they change without it.
  if (given.some(([name, value]) => name in STANDARD_GAME && value !== chosen[name]))
    given.unshift(["variantName", ""]);
  const changes = Object.entries({ ...table.queuedRules, ...Object.fromEntries(given) }).filter(
    ([name, value]) => value !== table.settings[name as keyof Settings],
  );
  const waits = ([name]: [string, unknown]): boolean => isTableRule(name) && !isBetweenHands(table);
  const rules = Object.fromEntries(changes.filter(waits));
  const settings: Partial<Settings> = Object.fromEntries(changes.filter((change) => !waits(change)));

  const events: TableEvent[] = [];
  if (JSON.stringify(rules) !== JSON.stringify(table.queuedRules))
    events.push({ type: "rules-queued", rules });
  const names = Object.keys(settings);
  if (names.length === 0) return events;
  // A game that has been played out is closed first, so that a new length can't reopen it.
  const game = names.some((name) => name in STANDARD_GAME) && openGame(table);
  if (game && (stateOf(game) === "played-out" || "scoring" in settings))
    events.push({ type: "game-ended", early: stateOf(game) === "playing" });
  return [...events, { type: "configured", settings }, { type: "clocks-restarted" }];
}
