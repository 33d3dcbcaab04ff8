import { type Rule, SETTING_NAMES } from "../game/settings.ts";
import { DAY } from "../game/vocabulary.ts";
import { shorten } from "../language/strings.ts";
import { ensureGuild } from "../runtime/servers.ts";
import { findMember } from "../store/members.ts";
import { noteModerator, rulesInForce } from "../store/moderation.ts";
import type { Season } from "../store/seasons.ts";
import { insertSeason, type NewSeason, updateSeason } from "../store/seasons.ts";
import { copyPlaylist } from "../store/tracks.ts";
import { MAX_TITLE } from "../text/names.ts";
import type { Notice } from "../text/notices/index.ts";
import { seatComputer } from "./computers.ts";
import { checkNoneRunning, serverSeasons } from "./find.ts";
import { mayPing } from "./pings.ts";
import { isComputer } from "./players.ts";
import { post } from "./posts.ts";
import { type Preset, startingRules } from "./presets.ts";
import type { Failure } from "./refusal.ts";
import { writeRules } from "./rules.ts";
import type { Person, Tx } from "./view.ts";
import { type SeasonView, thisSecond, viewSeason } from "./view.ts";

export const DEFAULT_DAYS = 28;

interface Opening {
  rules: readonly Rule[];
  /** A moderator's own unlocks. They follow the starting rules, which keeps them off the calendar. */
  overrides: readonly Rule[];
  invited: readonly string[];
}

/** The columns of a season that lasts this long; 0 days is no end date. With `startsAt`, it takes sign-ups until then. */
export function lasting(
  tx: Tx,
  days: number,
  startsAt?: number,
): Pick<Season, "gathering" | "startedAt" | "endsAt" | "plannedDays"> {
  const startedAt = startsAt ?? thisSecond(tx);
  const endsAt = days > 0 ? startedAt + days * DAY : null;
  return { gathering: startsAt !== undefined, startedAt, endsAt, plannedDays: days };
}

export function startSeason(
  tx: Tx,
  details: NewSeason,
  preset: Preset,
  moderator: Person,
): SeasonView | Failure {
  const rules = startingRules(preset, Boolean(details.endsAt));
  return openSeason(tx, details, { rules, overrides: [], invited: [] }, moderator);
}

/** A season like `last`, but for `changes`. Those who played that one to its end are told. */
export function startAgain(
  tx: Tx,
  last: SeasonView,
  { startsAt, ...changes }: Partial<NewSeason> & { startsAt?: number },
  moderator: Person,
): SeasonView | Failure {
  const { guildId, boardChannelId, newsChannelId, joinRoleId, winnerRoleId } = last.season;
  // 1.1.0 let @everyone moderate.
  const moderatorRoleId = last.season.moderatorRoleId === guildId ? null : last.season.moderatorRoleId;
  const details = {
    ...{ guildId, boardChannelId, newsChannelId, moderatorRoleId, joinRoleId, winnerRoleId },
    winnerRoleGiverId: moderator.id,
    grantRoleId: last.season.grantRoleId,
    grantRoleGiverId: moderator.id,
    computersRanked: last.season.computersRanked,
    pictures: last.season.pictures,
    ...lasting(tx, daysOf(last.season), startsAt),
    ...changes,
    name: changes.name ?? nextName(tx, last.season),
  };
  const invited = last.state.players
    .filter(({ id, left }) => !left && mayPing(tx.db, guildId, id))
    .map(({ id }) => id);
  const view = openSeason(tx, details, { ...carriedRules(tx, last.season), invited }, moderator);
  if ("refusal" in view) return view;
  copyPlaylist(tx.db, last.season.id, view.season.id);
  return carryComputers(tx, last, view);
}

/** Each at its level, but for those that were kicked, and as far as there is room. */
function carryComputers(tx: Tx, last: SeasonView, start: SeasonView): SeasonView {
  let view = start;
  for (const { id } of last.state.players.filter((player) => isComputer(player.id) && !player.left)) {
    const level = findMember(tx.db, last.season.id, id)?.level ?? "normal";
    const after = seatComputer(tx, view, { id, name: last.names(id) }, level);
    if (!("refusal" in after)) view = after;
  }
  return view;
}

function daysOf({ plannedDays, startedAt, endsAt, pausedFor }: Season): number {
  // An imported season has no end date only because a record holds none.
  if (plannedDays !== null || endsAt === null) return plannedDays ?? DEFAULT_DAYS;
  return Math.max(1, Math.round((endsAt - startedAt - pausedFor) / DAY));
}

/** "Cup 07" is followed by "Cup 08", and "Winter" by "Winter 2". */
function nextName(tx: Tx, { guildId, name }: Season): string {
  const [, stem = `${name} `, digits = "1"] = /^(.*\D|)(\d{1,9})$/.exec(name) ?? [];
  const taken = new Set(serverSeasons(tx, guildId).map((season) => season.name));
  for (let number = Number(digits) + 1; ; number++) {
    const numeral = String(number).padStart(digits.length, "0");
    const next = `${shorten(stem, MAX_TITLE - numeral.length)}${numeral}`;
    if (!taken.has(next)) return next;
  }
}

/** The rules as its moderators left them. What the calendar unlocked early is locked again, and no season opens in a calm. */
function carriedRules(tx: Tx, season: Season): Pick<Opening, "rules" | "overrides"> {
  const chosen = rulesInForce(tx.db, season.id).filter(
    ({ name, moderatorId }) => name !== "calm" && (moderatorId !== null || season.plannedDays === null),
  );
  const overrides = chosen.filter(({ seq, name }) => seq > season.startingSeq && name.startsWith("unlock."));
  const latest = (rules: readonly Rule[]): Rule[] =>
    SETTING_NAMES.flatMap((name) => rules.findLast((rule) => rule.name === name) ?? []);
  return { rules: latest(chosen.filter((rule) => !overrides.includes(rule))), overrides: latest(overrides) };
}

function openSeason(
  tx: Tx,
  details: NewSeason,
  { rules, overrides, invited }: Opening,
  moderator: Person,
): SeasonView | Failure {
  const running = checkNoneRunning(tx, details.guildId);
  if (running) return running;
  ensureGuild(tx, details.guildId);
  const started = writeRules(tx, viewSeason(tx, insertSeason(tx.db, details)), rules, moderator);
  const view = writeRules(tx, started, overrides, moderator);
  const { seq } = started;
  const season = updateSeason(tx.db, view.season.id, { startingSeq: seq, digestSeq: seq, recapSeq: seq });

  noteModerator(tx.db, season.guildId, moderator);
  if (season.gathering) inviteToSignUp(tx, season, invited);
  else announceStart(tx, { ...view, season }, invited, moderator);
  return { ...view, season };
}

/** The pinned post tells everyone else. */
function inviteToSignUp(tx: Tx, season: Season, invited: readonly string[]): void {
  if (invited.length === 0) return;
  const notices: Notice[] = [
    { code: "gathering.invited", title: season.name, startsAt: season.startedAt },
    { code: "season.mentions", players: invited },
  ];
  post(tx, season, "board", { notices, pings: invited, buttons: ["signUp"] });
}

function announceStart(
  tx: Tx,
  { season, state }: SeasonView,
  invited: readonly string[],
  moderator: Person,
): void {
  const { cooldown, bank, alternate } = state.settings;
  const notices: Notice[] = [
    {
      code: "season.started",
      moderator: moderator.id,
      title: season.name,
      pace: { cooldown, bank, alternate },
      endsAt: season.endsAt,
      joinRoleId: season.joinRoleId,
    },
  ];
  if (invited.length > 0)
    notices.push({ code: "season.invited" }, { code: "season.mentions", players: invited });
  post(tx, season, "board", { notices, pings: invited, buttons: ["join", "rules"] });
}
