import type { OurTable } from "../our-table/beside-bots.ts";
import type { Contents } from "../our-table/files.ts";
import type { Share } from "../our-table/share.ts";
import type { Bar, Slide } from "./slide.ts";
import { percent, type Voice } from "./voice.ts";

export function ourTableSlide(table: OurTable, { say, language, levelName }: Voice): Slide {
  const { hands, kept, keepsThrone, luck, besideLuck, bots } = table;
  const whole = (share: number): string => percent(share, 0, language);
  const bar = (name: string, reach: Share): Bar => ({
    name,
    figure: whole(reach.value),
    margin: `${Math.round(100 * reach.low)}–${whole(reach.high)}`,
    reach,
  });
  return {
    sentence: say(`ours.luck.${besideLuck}`, { kept, count: hands, luck: whole(luck) }),
    caption: say("measure.keepsThrone"),
    bars: [
      { ...bar(say("ours.name"), keepsThrone), stressed: true },
      { name: say("luck"), figure: whole(luck), reach: { value: luck, low: luck, high: luck } },
      ...bots.map(({ level, keepsThrone }) =>
        bar(say("ours.botsName", { level: levelName(level) }), keepsThrone),
      ),
    ],
  };
}

/** How we stand beside the bots. Levels that give the same answer share a sentence. */
export function besideBotsReadings({ bots }: OurTable, { say, language, levelName }: Voice): string[] {
  return [...new Set(bots.map(({ standing }) => standing))].map((standing) => {
    const levels = bots.filter((field) => field.standing === standing).map(({ level }) => levelName(level));
    return say(`ours.bots.${standing}`, { levels: new Intl.ListFormat(language).format(levels) });
  });
}

/** The records that were read and don't count, by cause. */
export function leftOutReadings(contents: Contents, { say }: Voice): string[] {
  return (["refused", "unfinished", "repeated"] as const)
    .filter((cause) => contents[cause] > 0)
    .map((cause) => say(`ours.${cause}`, { count: contents[cause] }));
}
