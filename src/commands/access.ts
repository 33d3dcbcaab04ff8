import * as z from "zod";
import { phaseOf } from "../game/phase.ts";
import { shorten } from "../language/strings.ts";
import { bold, dotted, oneOf, quote, roleMention, say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import type { Locale } from "../language/wording.ts";
import { checkNoneRunning, checkNotOver, seasonAt, seasonById, serverSeasons } from "../season/find.ts";
import type { SeasonResult } from "../season/results.ts";
import { resultsOf } from "../season/results.ts";
import { type SeasonView, viewSeason } from "../season/view.ts";
import type { Season } from "../store/seasons.ts";
import { MAX_TITLE } from "../text/names.ts";
import { findByName, onlyMatch } from "../typed/names.ts";
import { accepted } from "./failures.ts";
import type { Context, OptionSpec } from "./plumbing/command.ts";
import { wholeNumber } from "./plumbing/control.ts";
import { matching } from "./plumbing/pages.ts";

// Every way from a request to a season is here, and each stays inside the request's server.

const NO_SEASON = say("access.noSeason");

function sameName(a: Season, b: Season): boolean {
  return a.name.toLowerCase() === b.name.toLowerCase();
}

/** The running season, or else the latest; with a name, that one. */
function namedSeason({ app, request }: Context, name?: string): Season {
  if (name === undefined) {
    const season = seasonAt(app, request);
    if (!season) throw new UserError(NO_SEASON);
    return season;
  }
  const all = serverSeasons(app, request.guildId);
  const matches = findByName(all, name, (each) => [each.name, `#${each.id}`]);
  // Namesakes are one name, which means the newest.
  const distinct = matches.filter((each) => matches.find((other) => sameName(other, each)) === each);
  const season = onlyMatch(distinct, name, (each) =>
    say("access.numberedSeason", { title: each.name, id: each.id }),
  );
  if (season) return season;
  if (all.length === 0) throw new UserError(NO_SEASON);
  const known = oneOf(all.slice(0, 5).map((each) => bold(each.name)));
  throw new UserError(say("access.unknownSeason", { typed: quote(name), known }));
}

export function namedView(context: Context, name?: string): SeasonView {
  return viewSeason(context.app, namedSeason(context, name));
}

export function runningView(context: Context): SeasonView {
  return checkRunning(namedView(context));
}

export function checkRunning(view: SeasonView): SeasonView {
  accepted(checkNotOver(view));
  return view;
}

/** For what also works before a server's first season. */
export function latestView({ app, request }: Context): SeasonView | undefined {
  const season = seasonAt(app, request);
  return season && viewSeason(app, season);
}

export function serverResults({ app, request }: Context, player: string): Promise<SeasonResult[]> {
  return resultsOf(app, request.guildId, player);
}

/** The season that a button names. */
export function viewById({ app, request }: Context, id: number): SeasonView {
  const season = seasonById(app, request.guildId, id);
  if (!season) throw new UserError(say("access.seasonGone"));
  return viewSeason(app, season);
}

/** The season and the person that a button was made for. */
export type Stamp = [seasonId: number, userId: string];
export const STAMP = [wholeNumber, z.string()] as const;

export function stampOf({ request }: Context, { season }: SeasonView): Stamp {
  return [season.id, request.user.id];
}

export function stampedView(context: Context, [seasonId, userId]: Stamp): SeasonView {
  if (userId !== context.request.user.id) throw new UserError(say("access.othersButton"));
  return viewById(context, seasonId);
}

export const seasonOption = {
  type: "string",
  description: say("access.option.season"),
  maxLength: MAX_TITLE,
  suggest({ app, request }, typed) {
    const all = serverSeasons(app, request.guildId);
    const choices = all.map((season) => {
      const { id, name, endedAt } = season;
      // A name means its newest season, so an older namesake goes by number.
      const isNewest = all.find((each) => sameName(each, season)) === season;
      const when =
        endedAt === null
          ? say("access.running")
          : say("access.ended", { date: new Date(endedAt).toISOString().slice(0, 10) });
      return {
        label: dotted(!isNewest && `#${id}`, shorten(name, 70), when),
        value: isNewest ? name : `#${id}`,
      };
    });
    return matching(choices, typed, request.locale);
  },
} as const satisfies OptionSpec;

/** The server's own, also when asked in a game's thread. Its moderators are those of the quick games too. */
function runningSeason({ app, request }: Context): Season | undefined {
  const season = seasonAt(app, { guildId: request.guildId });
  return season && phaseOf(season) !== "over" ? season : undefined;
}

/** Discord's own check is only a default that a server can change, so every command and button checks again. */
export function checkModerator(context: Context, season: Season | undefined): void {
  const { request } = context;
  const role = (season?.kind === "quick" ? runningSeason(context) : season)?.moderatorRoleId;
  // Everyone has the role whose id is the server's, which a season that 1.1.0 started may name.
  if (request.managesServer || (role && (role === request.guildId || request.roleIds.includes(role)))) return;
  throw new UserError(
    role ? say("access.moderatorsOrRole", { role: roleMention(role) }) : say("access.moderators"),
  );
}

/** For what concerns the server rather than one season. An ended season's role has no more say there. */
export function checkServerModerator(context: Context): void {
  checkModerator(context, runningSeason(context));
}

/** The rest of `/season` would bend a game that its players agreed on, or be taken for the server's season. */
const FOR_GAMES = ["end", "kick", "export", "share"];

export function checkFitsThread({ app, request }: Context, command: string): void {
  if (!FOR_GAMES.includes(command) && seasonAt(app, request)?.kind === "quick")
    throw new UserError(say("game.notInThread", { command }));
}

/** Who may act is settled before anything else is said. */
export function moderatedView(context: Context, name?: string): SeasonView {
  if (name === undefined) checkModerator(context, seasonAt(context.app, context.request));
  const view = namedView(context, name);
  checkModerator(context, view.season);
  return view;
}

export function moderatedRunningView(context: Context): SeasonView {
  return checkRunning(moderatedView(context));
}

/** The season that a Confirm button names, if the person who presses it asked for it and may still moderate. */
export function confirmedView(context: Context, stamp: Stamp): SeasonView {
  const view = stampedView(context, stamp);
  checkModerator(context, view.season);
  return view;
}

export function checkMayStart({ app, request }: Context): void {
  accepted(checkNoneRunning(app, request.guildId));
}

/** The language of the season or the game that is played where the request was made. */
export function seasonLocale({ app, request }: Context): Locale | undefined {
  return seasonAt(app, request)?.locale;
}
