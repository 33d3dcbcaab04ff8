import { ideasFor } from "../../src/computer/hints.ts";
import { type ComputerLevel, chooseAtLevel, plannedTime } from "../../src/computer/levels/index.ts";
import { bestHeld, fillRemix, purchase, type Take } from "../../src/computer/levels/remix.ts";
import { closeWall } from "../../src/computer/levels/wall.ts";
import type { Random } from "../../src/computer/random.ts";
import { bestFirst } from "../../src/computer/ranking.ts";
import type { Habit } from "../../src/computer/simulate.ts";
import { worthOf } from "../../src/computer/worth.ts";
import { holdings, tileAt } from "../../src/game/board.ts";
import { checkIntent } from "../../src/game/check.ts";
import { type Draft, drafter, turnsLeft } from "../../src/game/draft.ts";
import type { Move } from "../../src/game/entry.ts";
import type { Event } from "../../src/game/event.ts";
import { applyMove } from "../../src/game/move.ts";
import { bankedRemixes } from "../../src/game/pace.ts";
import type { Powerup } from "../../src/game/powerups/index.ts";
import type { Settings } from "../../src/game/settings.ts";
import { findPlayer } from "../../src/game/state.ts";
import { DAY, HOUR, MAX_NUMBER, MINUTE } from "../../src/game/vocabulary.ts";
import { findSwaps } from "../../src/season/week.ts";
import { END, type Strategy } from "./season.ts";

/** Proposes the next move of a remix. `takes` are the claims and attacks, best first. */
type Step = (draft: Draft, takes: readonly Take[], random: Random) => Move | undefined;

/** Each turn goes to the first step that has a move. */
function script(...steps: Step[]): Pick<Habit, "choose"> {
  return {
    choose: (state, player, now, random) =>
      fillRemix(state, player, now, (draft, takes) =>
        steps.reduce<Move | undefined>((found, step) => found ?? step(draft, takes, random), undefined),
      ),
  };
}

/** Ties fall by chance, or every player would drift towards A1. */
function take(score: (draft: Draft, option: Take) => number): Step {
  return (draft, takes, random) =>
    bestFirst(takes, (option) => score(draft, option) + random() / 1000)[0]?.move;
}

function victimSize({ state }: Draft, { cell }: Take): number | undefined {
  return findPlayer(state, tileAt(state.board, cell)?.owner ?? null)?.size;
}

const bestTile = take((_, { worth }) => worth);

/** Fires the best of these kinds that is held, if it beats the best tile; with `always`, even if not. */
function fire(kinds: readonly Powerup[], always = false): Step {
  return (draft, takes, random) => {
    if (draft.moves.length > 0) return undefined;
    const use = bestHeld(draft, kinds, takes, random);
    return use && (always || use.worth > (takes[0]?.worth ?? 0)) ? use.move : undefined;
  };
}

function buy(kind: Powerup): Step {
  return (draft) => purchase(draft, kind);
}

function when(applies: (draft: Draft) => boolean, step: Step): Step {
  return (draft, takes, random) => (applies(draft) ? step(draft, takes, random) : undefined);
}

/** The best tile each turn, and the boom that everyone starts with. */
export const neverShops: Strategy = () => script(fire(["boom"]), bestTile);

/** A freeze goes last in a visit, since it stops its player too; a drill waits for a defended tile. */
function useBought(kind: Powerup): Step {
  if (kind === "drill") return fire([kind]);
  if (kind !== "freeze") return fire([kind], true);
  return (draft) => {
    const isLast =
      turnsLeft(draft) === 1 && bankedRemixes(draft.state.settings, drafter(draft), draft.now) === 0;
    return isLast && !checkIntent(draft, { verb: "use", kind }) ? { verb: "use", kind } : undefined;
  };
}

/** It buys the next one only when it has none left. */
function shopping(kind: Powerup): Step[] {
  const restock: Step = (draft) =>
    holdings(draft.state.board, draft.player, kind).length === 0 ? purchase(draft, kind) : undefined;
  return [useBought(kind), restock];
}

/** The best tile each turn, with all points spent on one kind. */
export function spendsOn(kind: Powerup): Strategy {
  return () => script(fire(["boom"]), ...shopping(kind), bestTile);
}

const STRIKES: Powerup[] = ["boom", "charge", "burst", "bolt", "nuke"];

/** Saves for one kind after another, picked by chance among those that gain land, and fires each soon. */
export const sensible: Strategy = () => {
  let wanted: Powerup | undefined;
  const shop: Step = (draft, takes, random) => {
    wanted ??= STRIKES[Math.floor(random() * STRIKES.length)] as Powerup;
    const refusal = checkIntent(draft, { verb: "buy", kind: wanted });
    const move = buy(wanted)(draft, takes, random);
    if (refusal?.code !== "no-points") wanted = undefined;
    return move;
  };
  return script(fire(STRIKES), shop, bestTile);
};

/** Spends on booms, goes round every wall, and doesn't mind who leads. */
export const takesTheEasiest: Strategy = () =>
  script(
    fire(["boom"]),
    buy("boom"),
    take((draft, { move }) => worthOf(draft, move)),
  );

/** Spends on booms, takes the free tiles, and then attacks its largest neighbour, walled or not. */
export const huntsTheLeader: Strategy = () =>
  script(
    fire(["boom"]),
    buy("boom"),
    take((draft, option) => option.worth + 10 * (victimSize(draft, option) ?? MAX_NUMBER)),
  );

/** Keeps one point of defense on every tile that a rival touches, and may spend what is left on `kind`. */
export function buildsWalls(kind?: Powerup): Strategy {
  return () => script(fire(["boom"]), ...(kind ? shopping(kind) : []), closeWall, bestTile);
}

/**
 * Saves every point until the last four days before the calm, and its bank for the calm's eve. It fires `kind` at
 * the last minute and once a reload earlier, with booms in between.
 */
export function hoards(kind: Powerup): Strategy {
  const lastChance = (settings: Settings): number => END - settings["calm.hours"] * HOUR - MINUTE;
  const timeLeft = ({ state, now }: Draft): number => lastChance(state.settings) - now;
  const isDue = (draft: Draft): boolean => {
    const early = timeLeft(draft) - draft.state.settings.reload * HOUR;
    return timeLeft(draft) <= 0 || (early >= 0 && early < DAY);
  };
  const isClosing = (draft: Draft): boolean => timeLeft(draft) <= 4 * DAY;
  const hasSpare = (draft: Draft): boolean =>
    timeLeft(draft) <= 0 || checkIntent(draft, { verb: "buy", kind })?.code === "limit-reached";
  return () => ({
    ...script(
      when(isDue, fire([kind])),
      fire(["boom"]),
      when(isClosing, when(hasSpare, buy("boom"))),
      when(isClosing, buy(kind)),
      bestTile,
    ),
    plan({ settings }, _, now) {
      const last = lastChance(settings);
      return now < last && now > last - settings.bank * settings.cooldown * MINUTE ? last : now;
    },
  });
}

/** About a week of moves. */
const REMEMBERED = 45;

/** Taps the first quick button of `/play`, every turn. */
export const followsTopHint: Strategy = () => {
  const moves: Event[][] = [];
  return script((draft) => {
    const [idea] = ideasFor(draft, findSwaps(draft.state, draft.player, moves.slice(-REMEMBERED).flat()));
    if (idea) moves.push(applyMove(draft, idea.move).events.slice(draft.events.length));
    return idea?.move;
  });
};

export function withHabit(habit: Partial<Habit>, strategy: Strategy): Strategy {
  return () => ({ ...strategy(), ...habit });
}

export function computer(level: ComputerLevel, endsAt: number | null = END): Strategy {
  return () => ({
    plan: (state, player, now) => plannedTime(level, state, player, { now, endsAt }),
    choose(state, player, now, random) {
      const choice = chooseAtLevel(level, state, player, { now, endsAt }, random);
      if ("moves" in choice) return choice.moves;
      throw new Error(`${player} waits at the time that it planned`);
    },
  });
}
