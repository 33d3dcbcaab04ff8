import { isBoost } from "./boost.ts";
import type { Wait } from "./refusal.ts";
import { hasRounds, nextPlayer } from "./rounds.ts";
import type { Settings } from "./settings.ts";
import { livingPlayers, type Player, type State } from "./state.ts";
import { isFrozen } from "./targets.ts";
import { BURST_TURNS, HOUR, MINUTE } from "./vocabulary.ts";

/** What a living player waits for, if they may not remix now. */
export function waitOf(state: State, player: Player, now: number): Wait | undefined {
  if (hasRounds(state)) {
    const next = nextPlayer(state) ?? player.id;
    return next === player.id ? undefined : { code: "not-your-turn", next };
  }
  const { cooldown, bank, stall, alternate } = state.settings;
  const thawAt = player.frozenUntil ?? now;
  if (cooldown > 0 && player.fullAt !== null) {
    const until = player.fullAt - (bank - 1) * cooldown * MINUTE;
    if (now < until) return { code: "cooldown", until: Math.max(until, thawAt) };
  }
  if (now < thawAt) return { code: "frozen", until: thawAt };

  const { latest } = state;
  const stallAt = stall > 0 && latest ? latest.at + stall * HOUR : null;
  if (stallAt !== null && now >= stallAt) return undefined;

  const others = (): Player[] => livingPlayers(state).filter((other) => other.id !== player.id);
  const through = player.frozenThrough;
  if (through !== null) {
    // A timed freeze never thaws sooner than a counted one.
    const goesFirst = (other: Player): boolean =>
      !isFrozen(other, now) || (other.frozenThrough ?? through) < through;
    if (others().some(goesFirst)) return { code: "frozen", through, stallAt };
  }
  if (alternate && latest?.player === player.id && !latest.join) {
    const rivals = others();
    const allFrozen = rivals.length > 0 && rivals.every((rival) => isFrozen(rival, now));
    if (!allFrozen) return { code: "wait-for-others", stallAt };
  }
  return undefined;
}

/** When a wait passes by the clock alone; null if it takes someone else's remix. */
export function waitEnds(wait: Wait): number | null {
  if (wait.code === "not-your-turn") return null;
  return "until" in wait ? wait.until : wait.stallAt;
}

export function fullAtAfterRemix({ cooldown }: Settings, player: Player, now: number): number | null {
  return cooldown > 0 ? Math.max(player.fullAt ?? now, now) + cooldown * MINUTE : null;
}

/** How many remixes a player has saved up, in a season with a cooldown. */
export function bankedRemixes({ cooldown, bank }: Settings, player: Player, now: number): number {
  const owed = Math.ceil(Math.max(0, (player.fullAt ?? now) - now) / (cooldown * MINUTE));
  return Math.max(0, bank - owed);
}

export function turnsAllowed(settings: Settings, player: Player, now: number): number {
  const boosted = isBoost(settings, now) ? settings["boost.turns"] : 0;
  return Math.max(settings.turns, boosted, player.burstRemixes > 0 ? BURST_TURNS : 0);
}
