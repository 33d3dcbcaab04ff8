import { findLiving, type Player } from "../../game/state.ts";
import { isFrozen, isSpared, partnerOf } from "../../game/targets.ts";
import { DAY, MINUTE, type PlayerId } from "../../game/vocabulary.ts";
import { say, type Text } from "../../language/text.ts";
import { intlLocale, type Locale } from "../../language/wording.ts";
import { shownName } from "../../text/names.ts";
import { roughSpan } from "../../text/when.ts";
import type { Scene } from "../scene.ts";

// Making a formatter is slow, and there are only so many zones.
const clocks = new Map<string, Intl.DateTimeFormat>();

function clockIn(timeZone: string, locale: Locale): Intl.DateTimeFormat {
  const key = `${locale} ${timeZone}`;
  const clock =
    clocks.get(key) ??
    new Intl.DateTimeFormat(intlLocale(locale), {
      timeZone,
      weekday: "short",
      day: "numeric",
      month: "short",
      hour: "2-digit",
      hourCycle: "h23",
      minute: "2-digit",
      timeZoneName: "short",
    });
  clocks.set(key, clock);
  return clock;
}

function momentOf({ now, state }: Scene): number {
  return now ?? state.latest?.at ?? 0;
}

export function showsFrozen(scene: Scene, player: Player): boolean {
  return isFrozen(player, momentOf(scene));
}

export function shownPartner(scene: Scene, player: Player): PlayerId | undefined {
  return partnerOf(player, momentOf(scene));
}

/** When a player's freeze ends, in ever fewer words; none if they aren't frozen. The first may open a line. */
export function thawTexts(scene: Scene, player: Player, opens = false): Text[] {
  if (!showsFrozen(scene, player)) return [];
  const { frozenThrough: remix, frozenUntil } = player;
  const { state, remixGap, locale } = scene;
  if (remix !== null) {
    const shortest = say("map.thaw.remixShortest", { remix });
    if (remixGap === undefined) return [say("map.thaw.remix", { opens, remix }), shortest];
    const span = roughSpan((remix - state.remix) * remixGap);
    return [
      say("map.thaw.paced", { opens, remix, span }),
      say("map.thaw.pacedShort", { remix, span }),
      shortest,
    ];
  }
  // Rounded up, so that the land has thawed by the time that is shown.
  const until = Math.ceil((frozenUntil ?? 0) / MINUTE) * MINUTE;
  const parts = clockIn(state.settings.timezone, locale).formatToParts(until);
  const {
    weekday = "",
    day = "",
    month = "",
    hour = "",
    minute = "",
    timeZoneName: zone = "",
  } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  const left = until - momentOf(scene);
  const within = left < DAY ? "day" : left < 6 * DAY ? "week" : "year";
  const time = say("map.thaw.moment", { within, weekday, day, month, hour, minute });
  return [say("map.thaw.time", { opens, time, zone }), say("map.thaw.timeShort", { time }), time];
}

/** Notes for alt text and the text map: "thaws after #12", "spared". */
export function conditionsOf(scene: Scene, player: Player): Text[] {
  const partner = shownPartner(scene, player);
  return [
    ...(partner ? [say("truce.condition", { partner: shownName(scene.looks, partner) })] : []),
    ...thawTexts(scene, player).slice(0, 1),
    ...(showsSpared(scene, player) ? [say("map.spared")] : []),
  ];
}

/** From the viewer, if they are a rival; or else from any larger player. */
export function showsSpared({ state, viewer }: Scene, player: Player): boolean {
  if (!isSpared(state.settings, player)) return false;
  return (
    viewer === undefined ||
    viewer === player.id ||
    isSpared(state.settings, player, findLiving(state, viewer))
  );
}
