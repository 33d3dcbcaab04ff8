import { checkUnlocked } from "../../game/check.ts";
import { FEATURES, type Feature } from "../../game/refusal.ts";
import { DEFAULT_SETTINGS, SETTING_NAMES, type SettingName } from "../../game/settings.ts";
import {
  allOf,
  bullet,
  channelMention,
  fromNow,
  say,
  semicolons,
  sentences,
  type Text,
} from "../../language/text.ts";
import { PACES, ruleSet } from "../../season/presets.ts";
import { unlockDates } from "../../season/unlocks.ts";
import type { SeasonView } from "../../season/view.ts";
import { clockLines } from "../../text/clock.ts";
import { describeChannels, describeModerators, describeRoles } from "../../text/posts.ts";
import { featureName } from "../../text/refusals.ts";
import { describePace } from "../../text/settings.ts";
import { stateRule } from "../../text/stated.ts";
import type { Context } from "../plumbing/command.ts";

// How a season is set up, for the replies to starting one and to `/season status`.

/** These have lines of their own, or show on the board. */
const TOLD_APART = [
  "columns",
  "rows",
  "timezone",
  ...Object.keys(PACES.daily),
  ...FEATURES.map((each) => `unlock.${each}`),
];
const MOST_SETTINGS = 14;

/** By the calendar, or sooner by the pace, or else in remixes. */
function describeUnlock(view: SeasonView, from: number, date: number | undefined, features: Text): Text {
  const guess = view.whenOf(from);
  if (guess !== undefined && guess < (date ?? Infinity))
    return say("overview.unlock.guessed", { features, when: fromNow(guess) });
  return date === undefined
    ? say("overview.unlock.counted", { features, remixes: from - 1 - view.state.remix })
    : say("overview.unlock.dated", { features, when: fromNow(date) });
}

function unlockLine({ app }: Context, view: SeasonView): Text {
  const { state } = view;
  const dates = unlockDates(app, view);
  const remixOf = (feature: Feature): number => state.settings[`unlock.${feature}`];
  const locked = FEATURES.filter((each) => checkUnlocked(state, each)).sort(
    (a, b) => remixOf(a) - remixOf(b),
  );
  const unlocks = locked.flatMap((feature) => {
    const [from, date] = [remixOf(feature), dates.get(feature)];
    const together = locked.filter((each) => remixOf(each) === from && dates.get(each) === date);
    return together[0] === feature ? describeUnlock(view, from, date, allOf(together.map(featureName))) : [];
  });
  return unlocks.length > 0
    ? say("overview.unlock.some", { unlocks: semicolons(...unlocks) })
    : say("overview.unlock.none");
}

/** The settings that differ from the defaults, in words. */
export function settingLines({ season, state: { settings } }: SeasonView): Text {
  const fair = ruleSet("fair", season.endsAt !== null);
  const fairNames = Object.keys(fair) as SettingName[];
  const isFair = fairNames.every((name) => settings[name] === fair[name]);
  const changed = SETTING_NAMES.filter(
    (name) => settings[name] !== DEFAULT_SETTINGS[name] && !TOLD_APART.includes(name),
  );
  const rest = changed.length - MOST_SETTINGS;
  return [
    bullet(
      changed.length === 0
        ? say("overview.rules.plain", { fair: isFair })
        : say("overview.rules.changed", { fair: isFair }),
    ),
    changed
      .slice(0, MOST_SETTINGS)
      .map((name) => say("overview.rules.setting", { rule: stateRule({ name, value: settings[name] }) })),
    rest > 0 && say("overview.rules.rest", { count: rest }),
  ];
}

export function overviewLines(context: Context, view: SeasonView): Text[] {
  const { season, state } = view;
  const { boardChannelId, newsChannelId } = season;
  return [
    ...clockLines(view),
    bullet(
      boardChannelId === newsChannelId
        ? say("overview.oneChannel", { channel: channelMention(boardChannelId) })
        : describeChannels(season),
    ),
    bullet(
      sentences(
        describeRoles(season),
        describeModerators(season),
        !season.computersRanked && say("roster.bots.unranked"),
      ),
    ),
    bullet(say("overview.pace", { pace: describePace(state.settings), zone: state.settings.timezone })),
    bullet(unlockLine(context, view)),
    settingLines(view),
  ];
}
