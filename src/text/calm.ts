import { holdings } from "../game/board.ts";
import { POWERUP_RULES, POWERUPS } from "../game/powerups/index.ts";
import { findLiving, type State } from "../game/state.ts";
import { DAY, HOUR, MINUTE, type PlayerId } from "../game/vocabulary.ts";
import { fromNow, say, type Text } from "../language/text.ts";

interface Moment {
  state: State;
  now: number;
  /** When the calm is due, if the season has one. */
  calmAt?: number;
}

/** Further off than this, the calm is no news. */
const IN_SIGHT = 3 * DAY;

/** For the pinned board and the shop. */
export function describeCalm({ state, now, calmAt }: Moment): Text | undefined {
  if (state.settings.calm) return say("calm.on");
  const isNear = calmAt !== undefined && now < calmAt && calmAt - now <= IN_SIGHT;
  return isNear ? say("calm.ahead", { when: fromNow(calmAt) }) : undefined;
}

/** For a player who holds a powerup that they may not get to use. A remix uses one at most. */
export function calmWarning({ state, now, calmAt }: Moment, id: PlayerId): Text | undefined {
  if (calmAt === undefined || now >= calmAt || state.settings.calm) return undefined;
  const held = POWERUPS.flatMap((kind) => holdings(state.board, id, kind).map(() => kind));
  if (held.length === 0) return undefined;
  const { cooldown, reload } = state.settings;
  const reloading = held.filter((kind) => POWERUP_RULES[kind].reloads).length;
  const loadedAt = Math.max(now, findLiving(state, id)?.reloadUntil ?? 0);
  const lastShot = reloading > 0 ? loadedAt + (reloading - 1) * reload * HOUR : now;
  const allUsed = Math.max(lastShot, now + held.length * cooldown * MINUTE);
  return allUsed + DAY >= calmAt ? say("calm.useSoon", { when: fromNow(calmAt) }) : undefined;
}
