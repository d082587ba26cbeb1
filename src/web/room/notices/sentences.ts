import { HOUSE_RULES, type HouseRuleName } from "../../../rules/house-rules.ts";
import { roleAt } from "../../../rules/roles.ts";
import type { Notice } from "../../../table/state/notices.ts";
import type { Settings } from "../../../table/state/settings.ts";
import { wordOf } from "../../house-rules/words.ts";
import { language } from "../../platform/languages/text.ts";
import evening from "../../platform/languages/texts/evening.ts";
import t from "../../platform/languages/texts/room.ts";
import { isolated, roleName } from "../../platform/languages/words.ts";

/** The settings that are no house rules. */
type Custom = Exclude<keyof Settings, HouseRuleName>;

function wordTime(seconds: number): string {
  const [count, unit] = seconds % 60 === 0 ? [seconds / 60, "minute"] : [seconds, "second"];
  return count.toLocaleString(language.value, { style: "unit", unit, unitDisplay: "long" });
}

export function timerText(name: "turnSeconds" | "coverSeconds", seconds: number | null): string {
  if (name === "turnSeconds") return seconds === null ? t("settings.off") : wordTime(seconds);
  return seconds === null ? t("settings.noCover") : t("settings.after", { time: wordTime(seconds) });
}

function changeText(name: keyof Settings, settings: Partial<Settings>): string {
  const value = settings[name];
  const label =
    name in HOUSE_RULES ? wordOf(name as HouseRuleName, "label") : t(`settings.${name as Custom}`);
  if (typeof value === "boolean") return `${label} (${t(value ? "settings.on" : "settings.off")})`;
  if (name === "pace") return `${label} (${t(`settings.paces.${settings.pace!}`)})`;
  if (name === "turnSeconds" || name === "coverSeconds")
    return `${label} (${timerText(name, settings[name]!)})`;
  const rule = name as HouseRuleName;
  return `${label} (${"choices" in HOUSE_RULES[rule] ? wordOf(rule, value) : value})`;
}

/** What the table tells everyone. It goes by names, since a screen may be several people's or nobody's. */
export function noticeText(notice: Notice): string {
  const name = "name" in notice ? isolated(notice.name) : "";
  switch (notice.type) {
    case "locked":
      return t(notice.locked ? "news.locked" : "news.unlocked");
    case "last-hand":
      return evening(notice.called ? "called" : "uncalled");
    case "configured": {
      const names = Object.keys(notice.settings) as (keyof Settings)[];
      return t("news.configured", {
        changes: names.map((name) => changeText(name, notice.settings)).join(", "),
      });
    }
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
