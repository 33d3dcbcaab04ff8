import { frontier, tileAt } from "../game/board.ts";
import { checkJoiner, decide } from "../game/decide.ts";
import type { Outcome } from "../game/draft.ts";
import type { Action, Move } from "../game/entry.ts";
import { waitEnds, waitOf } from "../game/pace.ts";
import { CLOCK_START } from "../game/record/limits.ts";
import { writeEntry } from "../game/record/write.ts";
import type { Rule } from "../game/settings.ts";
import { findLiving, livingPlayers, NEW_SEASON, type State } from "../game/state.ts";
import { HOUR, MINUTE, type PlayerId } from "../game/vocabulary.ts";
import { UserError } from "../language/user-error.ts";
import { explainBadRule } from "../text/syntax.ts";
import { chooseMoves } from "./player.ts";
import { type Random, seededRandom, shuffled } from "./random.ts";
import { suggestBlock } from "./ranking.ts";
import { acceptsTruce } from "./truce.ts";

/** How someone plays: they drop in now and then, and spend all the remixes they have saved up. */
export interface Habit {
  /** Milliseconds between visits, on average. */
  visitEvery: number;
  /** They make no visit from then on, and answer no offer. */
  quitsAt: number;
  /** The chance that a visit ends with an offer of a truce. */
  offers: number;
  choose(state: State, player: PlayerId, now: number, random: Random): Move[];
  /** A later time than `now` saves the remix, and brings them back by then. */
  plan(state: State, player: PlayerId, now: number): number;
}

export interface Simulation {
  players: number;
  /** The number of the last remix. Joins are remixes too. */
  remixes: number;
  seed: number;
  rules?: readonly Rule[];
  /** Nobody plays at this time or later. The season starts at `CLOCK_START`. */
  endsAt?: number;
  /** For the players, counted from 0, that differ from the usual computer player. */
  habitOf?: (index: number) => Partial<Habit>;
}

/** An accepted entry, with its events and the state after it. */
export interface Played extends Outcome {
  at: number;
  entry: Action;
}

interface Visitor extends Habit {
  id: PlayerId;
  nextVisit: number;
}

const USUAL_HABIT: Habit = {
  visitEvery: 3 * HOUR,
  quitsAt: Infinity,
  offers: 0,
  choose: chooseMoves,
  plan: (_state, _player, now) => now,
};

const NAMES =
  "ana bo cy dee eli fay gus hal ivy jo kit lou max nia oz pia quin rex sol tia uma vic wes yan".split(" ");

/** The default board grows to 228 blocks and no further, so more players need the full board from the start. */
const MOST_BY_GROWTH = 228;
const FULL_BOARD: Rule[] = [
  { name: "columns", value: 20 },
  { name: "rows", value: 12 },
];

/** Plays a season entry by entry. It stops early if the season ends, or if nobody can ever act again. */
export function* simulate(simulation: Simulation): Generator<Played> {
  const { players, remixes, seed, rules = [], endsAt = Infinity, habitOf } = simulation;
  const random = seededRandom(seed);
  let state = NEW_SEASON;
  let at = CLOCK_START;
  const going = (): boolean => !state.over && state.remix < remixes;
  const play = (entry: Action): Played => {
    const outcome = decide(state, entry, at);
    if ("refusal" in outcome) {
      const { refusal } = outcome;
      if (refusal.code === "bad-rule") throw new UserError(explainBadRule(refusal));
      throw new Error(`"${writeEntry(entry)}" was refused: ${refusal.code}`);
    }
    state = outcome.state;
    return { ...outcome, at, entry };
  };

  const laidOut = rules.some(({ name }) => name === "columns" || name === "rows");
  for (const rule of players > MOST_BY_GROWTH && !laidOut ? [...FULL_BOARD, ...rules] : rules) {
    yield play({ type: "rule", ...rule });
  }

  const visitors = Array.from({ length: players }, (_, index): Visitor => {
    const habit = { ...USUAL_HABIT, ...habitOf?.(index) };
    return { ...habit, id: seatName(index), nextVisit: at + wholeMinutes(habit.visitEvery * random()) };
  });
  for (const { id } of visitors) {
    if (going())
      yield play({ type: "join", player: id, block: suggestBlock(state) ?? noRoom(state, players) });
  }

  while (going()) {
    const visitor = nextVisitor(state, visitors);
    if (!visitor || visitor.nextVisit >= endsAt) return;
    at = visitor.nextVisit;
    const { cooldown, bank, calm, "calm.hours": calmHours } = state.settings;
    if (!calm && calmHours > 0 && at >= endsAt - calmHours * HOUR)
      yield play({ type: "rule", name: "calm", value: true });
    for (let left = cooldown > 0 ? bank : 1; left > 0 && going(); left--) {
      if (visitor.plan(state, visitor.id, at) > at) break;
      const entry = entryOf(state, visitor, at, random);
      if (!entry) break;
      yield play(entry);
    }
    const truce =
      going() &&
      visitor.offers > 0 &&
      random() < visitor.offers &&
      agreedTruce(state, visitor, visitors, at, random);
    if (truce) yield play(truce);
    const usual = at + wholeMinutes(visitor.visitEvery * (0.5 + random()));
    const planned = visitor.plan(state, visitor.id, at);
    visitor.nextVisit = planned > at ? Math.min(planned, usual) : usual;
    if (visitor.nextVisit >= visitor.quitsAt) visitor.nextVisit = Infinity;
    if (isStuck(state, at)) return;
  }
}

export function seatName(index: number): PlayerId {
  const round = Math.floor(index / NAMES.length);
  return `${NAMES[index % NAMES.length]}${round > 0 ? round + 1 : ""}`;
}

function wholeMinutes(time: number): number {
  return Math.max(1, Math.round(time / MINUTE)) * MINUTE;
}

function noRoom(state: State, players: number): never {
  throw new UserError(
    `These rules leave room for only ${state.players.length} of the ${players} players. ` +
      "Ask for fewer players, or change columns, rows, expand or openAt.",
  );
}

function nextVisitor(state: State, visitors: readonly Visitor[]): Visitor | undefined {
  // Visitors and players are both in joining order.
  const present = visitors.filter((_, index) => state.settings.rejoin || state.players[index]?.size);
  return present.reduce(
    (first, visitor) => (first && first.nextVisit <= visitor.nextVisit ? first : visitor),
    present[0],
  );
}

function entryOf(state: State, { id, choose }: Visitor, now: number, random: Random): Action | undefined {
  const player = findLiving(state, id);
  if (player) {
    return waitOf(state, player, now)
      ? undefined
      : { type: "remix", player: id, moves: choose(state, id, now, random) };
  }
  const block = checkJoiner(state, id) ? undefined : suggestBlock(state);
  return block === undefined ? undefined : { type: "join", player: id, block };
}

/** With one neighbour, picked by chance, if it suits both. */
function agreedTruce(
  state: State,
  { id }: Visitor,
  visitors: readonly Visitor[],
  now: number,
  random: Random,
): Action | undefined {
  const owners = new Set(frontier(state.board, id).map((cell) => tileAt(state.board, cell)?.owner));
  const [other] = shuffled(
    visitors.filter((each) => owners.has(each.id) && now < each.quitsAt),
    random,
  );
  const agreed = other && acceptsTruce(state, id, other.id, now) && acceptsTruce(state, other.id, id, now);
  return agreed ? { type: "truce", player: id, partner: other.id } : undefined;
}

/** Everyone waits for someone else, and no clock will free them. */
function isStuck(state: State, now: number): boolean {
  return livingPlayers(state).every((player) => {
    const wait = waitOf(state, player, now);
    return wait !== undefined && waitEnds(wait) === null;
  });
}
