import { checkUnlocked } from "../../game/check.ts";
import { FEATURES, type Feature } from "../../game/refusal.ts";
import { DEFAULT_SETTINGS, SETTING_NAMES, type SettingName, writeValue } from "../../game/settings.ts";
import {
  allOf,
  bold,
  bullet,
  channelMention,
  code,
  commas,
  fromNow,
  say,
  semicolons,
  sentences,
  spaced,
  type Text,
} from "../../language/text.ts";
import { PACES, ruleSet } from "../../season/presets.ts";
import { unlockDates } from "../../season/unlocks.ts";
import type { SeasonView } from "../../season/view.ts";
import { clockLines } from "../../text/clock.ts";
import { describeChannels, describeModerators, describeRoles } from "../../text/posts.ts";
import { featureName } from "../../text/refusals.ts";
import { describePace, settingMeaning } from "../../text/settings.ts";
import { futureRemix } from "../../text/when.ts";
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
const MOST_SETTINGS = 10;

function unlockLine({ app }: Context, view: SeasonView): Text {
  const { state } = view;
  const dates = unlockDates(app, view);
  const groups = new Map<string, { when: Text; features: Feature[] }>();
  const remixOf = (feature: Feature): number => state.settings[`unlock.${feature}`];
  const locked = FEATURES.filter((each) => checkUnlocked(state, each)).sort(
    (a, b) => remixOf(a) - remixOf(b),
  );
  for (const feature of locked) {
    const from = remixOf(feature);
    const date = dates.get(feature);
    const byRemix = date === undefined || (view.whenOf(from) ?? date) < date;
    const when = byRemix
      ? futureRemix(from, view.whenOf)
      : say("overview.unlock.latest", { remix: from, time: fromNow(date) });
    const key = byRemix ? `${from}` : `${from} ${date}`;
    groups.set(key, { when, features: [...(groups.get(key)?.features ?? []), feature] });
  }
  const unlocks = [...groups.values()].map(({ when, features }) =>
    say("overview.unlock.group", { features: allOf(features.map(featureName)), when }),
  );
  return unlocks.length > 0
    ? say("overview.unlock.some", { unlocks: semicolons(...unlocks) })
    : say("overview.unlock.none");
}

/** The settings that differ from the defaults, in words. */
function settingLines({ season, state: { settings } }: SeasonView): Text {
  const fair = ruleSet("fair", season.endsAt !== null);
  const fairNames = Object.keys(fair) as SettingName[];
  const isFair = fairNames.every((name) => settings[name] === fair[name]);
  const changed = SETTING_NAMES.filter(
    (name) => settings[name] !== DEFAULT_SETTINGS[name] && !TOLD_APART.includes(name),
  );
  const set = (name: SettingName): Text => spaced(code(name), bold(writeValue(settings[name])));
  const rest = changed.slice(MOST_SETTINGS);
  return [
    bullet(
      changed.length === 0
        ? say("overview.rules.plain", { fair: isFair })
        : say("overview.rules.changed", { fair: isFair }),
    ),
    changed
      .slice(0, MOST_SETTINGS)
      .map((name) =>
        say("overview.rules.setting", { setting: set(name), meaning: settingMeaning(name, true) }),
      ),
    rest.length > 0 && say("overview.rules.rest", { settings: commas(...rest.map(set)) }),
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
