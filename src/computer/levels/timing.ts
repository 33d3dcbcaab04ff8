import { boostWeek, hasBoost } from "../../game/boost.ts";
import { type Draft, drafter } from "../../game/draft.ts";
import { firstCalmRound } from "../../game/quick.ts";
import { comingRound, hasRounds } from "../../game/rounds.ts";
import type { Settings } from "../../game/settings.ts";
import { livingPlayers, type Player, type State } from "../../game/state.ts";
import { HOUR, MINUTE } from "../../game/vocabulary.ts";

export interface Clock {
  now: number;
  /** Null in a season with no end date. */
  endsAt: number | null;
  /** How many remixes the computer has been granted, where that limits it. */
  grants?: number;
}

/** The last remixes go out at least this long before the end, so that a late tick doesn't lose them. */
const MARGIN = 5 * MINUTE;
/** The bank is kept full from this many banks' worth of time before the end. */
const CLOSING_BANKS = 2;
/** How many of the last remixes are planned for. */
const MOST_PLANNED = 40;

/** Without a cooldown there is nothing to save, and under alternation a wait would hold up a person. */
export function canWait({ cooldown, alternate, rounds }: Settings): boolean {
  return cooldown > 0 && !alternate && rounds === 0;
}

/** Saves remixes for the boost and for the last minutes before the calm and the end, but lets a full bank stand only for want of grants. */
export function bestTime(state: State, player: Player, { now, endsAt, grants = Infinity }: Clock): number {
  const { settings } = state;
  if (!canWait(settings) || settings.endAt > 0) return now;
  const cooldown = settings.cooldown * MINUTE;
  const fullAt = Math.max(player.fullAt ?? now, now);
  const last = endsAt === null ? Infinity : lastTime(state, player, nextDeadline(settings, now, endsAt));

  if (hasBoost(settings)) {
    const { end, nextStart } = boostWeek(settings, now);
    if (now < end && end <= last) return now;
    if (now >= end && nextStart < last && fullAt >= nextStart) return nextStart;
  }
  if (last - now > CLOSING_BANKS * settings.bank * cooldown) return now;
  return Math.max(now, fullAt + cooldown > last || grants <= settings.bank ? last : fullAt);
}

/** The start of the calm while that lies ahead, and then the end. */
function nextDeadline(settings: Settings, now: number, endsAt: number): number {
  const calmAt = endsAt - settings["calm.hours"] * HOUR;
  return now < calmAt && !settings.calm ? calmAt : endsAt;
}

/** When the remixes after this one will fall that can still fire a powerup. Undefined if nothing tells. */
export function firingRemixes(draft: Draft, { now, endsAt }: Clock): number[] | undefined {
  const { state } = draft;
  const { settings } = state;
  if (hasRounds(state))
    return Array(Math.max(0, firstCalmRound(settings) - 1 - comingRound(state).number)).fill(now);
  return lastRemixes(draft, { now, endsAt: endsAt === null ? null : nextDeadline(settings, now, endsAt) });
}

/** When the player's last remixes will fall, after the one that they have begun. Undefined if nothing tells. */
export function lastRemixes(draft: Draft, { now, endsAt }: Clock): number[] | undefined {
  const { state } = draft;
  const player = drafter(draft);
  const { bank, endAt } = state.settings;
  const cooldown = state.settings.cooldown * MINUTE;
  const byNumber = endAt > 0 ? Math.floor((endAt - state.remix - 1) / livingPlayers(state).length) : Infinity;
  const timed = endsAt !== null && cooldown > 0;
  const last = timed ? Math.max(now, lastTime(state, player, endsAt)) : now;
  const byClock = timed ? bank + Math.floor((last - (player.fullAt ?? now)) / cooldown) : Infinity;
  const count = Math.min(byNumber, byClock);
  if (count === Infinity) return undefined;
  const length = Math.max(0, Math.min(count, MOST_PLANNED));
  const timeOf = (fromLast: number): number => {
    if (byNumber < byClock) return now + (count - fromLast) * cooldown;
    return fromLast < bank ? last : (player.fullAt ?? now) + (count - 1 - fromLast) * cooldown;
  };
  return Array.from({ length }, (_, index) => timeOf(length - 1 - index));
}

/** Spread over ten minutes, so that a crowd of computers doesn't post all at once. */
function lastTime(state: State, player: Player, endsAt: number): number {
  return endsAt - MARGIN - (state.players.findIndex(({ id }) => id === player.id) % 10) * MINUTE;
}
