import { roleAt } from "../../../rules/roles.ts";
import type { Notice } from "../../../table/state/notices.ts";
import { isTableRule, type Settings, type TableRules } from "../../../table/state/settings.ts";
import { tonightText } from "../../house-rules/sentences.ts";
import { language } from "../../platform/languages/text.ts";
import evening from "../../platform/languages/texts/evening.ts";
import t from "../../platform/languages/texts/room.ts";
import { isolated, roleName } from "../../platform/languages/words.ts";

/** The settings that are no house rules. */
type Custom = Exclude<keyof Settings, keyof TableRules>;

function wordTime(seconds: number): string {
  const [count, unit] = seconds % 60 === 0 ? [seconds / 60, "minute"] : [seconds, "second"];
  return count.toLocaleString(language.value, { style: "unit", unit, unitDisplay: "long" });
}

export function timerText(name: "turnSeconds" | "coverSeconds", seconds: number | null): string {
  if (name === "turnSeconds") return seconds === null ? t("settings.off") : wordTime(seconds);
  return seconds === null ? t("settings.noCover") : t("settings.after", { time: wordTime(seconds) });
}

function changeText(name: Custom, settings: Partial<Settings>): string {
  const label = t(`settings.${name}`);
  if (name === "pace") return `${label} (${t(`settings.paces.${settings.pace!}`)})`;
  if (name === "turnSeconds" || name === "coverSeconds")
    return `${label} (${timerText(name, settings[name]!)})`;
  return `${label} (${t(settings[name] ? "settings.on" : "settings.off")})`;
}

/** New house rules are told whole, as they now stand, since a list of changes says little to a guest. */
function configuredText(changed: Partial<Settings>, now: Settings): string {
  const names = Object.keys(changed);
  const changes = names
    .filter((name) => !isTableRule(name))
    .map((name) => changeText(name as Custom, changed));
  return [
    changes.length > 0 && t("news.configured", { changes: changes.join(", ") }),
    names.some(isTableRule) && tonightText({ name: now.variantName, rules: now }),
  ]
    .filter(Boolean)
    .join(". ");
}

/** What the table tells everyone. It goes by names, since a screen may be several people's or nobody's. */
export function noticeText(notice: Notice, settings: Settings): string {
  const name = "name" in notice ? isolated(notice.name) : "";
  switch (notice.type) {
    case "locked":
      return t(notice.locked ? "news.locked" : "news.unlocked");
    case "last-hand":
      return evening(notice.called ? "called" : "uncalled");
    case "configured":
      return configuredText(notice.settings, settings);
    case "returned": {
      const role = roleName(roleAt(notice.rank, notice.players));
      return t(notice.low ? "news.returnedLow" : "news.returned", { name, role });
    }
    case "seat-moved":
      return notice.by === null
        ? t("news.seat-moved", { name })
        : t("news.seatGiven", { name, by: isolated(notice.by) });
    case "seat-taken-back":
    case "host-changed":
    case "stand-in-named":
    case "host-returned":
    case "timed-out":
    case "covered":
    case "removed":
    case "left-out":
    case "played-on":
    case "game-ended":
      return t(`news.${notice.type}`, { name });
  }
}
