// The quick buttons: a few different ideas for the next move, each with its reason.
import type { Idea, Reason, Swap } from "../game/advice.ts";
import { type Tile, tileAt } from "../game/board.ts";
import { type Cell, neighbours } from "../game/cell.ts";
import { checkIntent, checkMove } from "../game/check.ts";
import { type Draft, drafter, turnsLeft } from "../game/draft.ts";
import type { Move } from "../game/entry.ts";
import { legalMoves } from "../game/legal.ts";
import { bankedRemixes } from "../game/pace.ts";
import { islandTwin } from "../game/reach.ts";
import { hasRounds } from "../game/rounds.ts";
import { leaderboard } from "../game/state.ts";
import { partnerOf } from "../game/targets.ts";
import { HOUR, MINUTE, type PlayerId } from "../game/vocabulary.ts";
import { rankedTakes, type Take } from "./levels/remix.ts";
import { gapToClose } from "./levels/wall.ts";
import { powerupHints } from "./powerup-hints.ts";
import { bestFirst, rankMoves } from "./ranking.ts";
import { senseOf, TILE_WORTH } from "./sense.ts";

interface Weighed extends Idea {
  worth: number;
}

/** A row of buttons holds five. With fewer than three ideas, more tiles are offered. */
const IDEAS = { least: 3, most: 5 };
/** A turn is worth at least this, so that nothing is spent just because there is no tile to take. */
const LEAST_TURN = 0.5;
/** Beside `TILE_WORTH`. An `aside` is shown, but never before a tile. */
const WORTH = { swap: 1.9 * TILE_WORTH, wall: 1.4 * TILE_WORTH, freeze: 1.5 * TILE_WORTH, aside: 0.1 };
/** Fewer bare tiles than this beside rivals aren't worth a freeze. */
const EXPOSED = 3;

/** Legal next moves, best first. `swaps` come most often first. */
export function ideasFor(draft: Draft, swaps: readonly Swap[] = []): Idea[] {
  if (turnsLeft(draft) <= 0) return [];
  const takes = rankedTakes(draft);
  const border = takes.map(({ cell }) => cell);
  const powerups = powerupHints(draft, border, Math.max(LEAST_TURN, takes[0]?.worth ?? 0)).map(
    (move): Idea => ({ move, reason: { code: "effect" } }),
  );
  const tiles = takeIdeas(draft, takes);
  const different = tiles.filter(
    ({ reason }, index) => tiles.findIndex((other) => other.reason.code === reason.code) === index,
  );
  const others = [wallIdea(draft, border, swaps), drillIdea(draft, border), freezeIdea(draft, border)];
  const weighed = bestFirst([...different, ...others.flatMap((idea) => idea ?? [])], ({ worth }) => worth);
  const kindOf = ({ move }: Idea): string | false => move.verb === "use" && move.kind;
  // An idea with a reason of its own replaces the plain hint for that powerup.
  const ideas = [
    ...powerups.filter((idea) => !kindOf(idea) || !weighed.some((other) => kindOf(other) === kindOf(idea))),
    ...weighed,
  ];
  const spare = takes.length > 0 ? tiles.filter((idea) => !different.includes(idea)) : guardIdeas(draft);
  return [...ideas, ...spare]
    .slice(0, Math.min(IDEAS.most, Math.max(IDEAS.least, ideas.length)))
    .map(({ move, reason }) => ({ move, reason }));
}

/** The best few of each sort, best first. */
function takeIdeas(draft: Draft, takes: readonly Take[]): Weighed[] {
  const { board } = draft.state;
  const leaders = leaderboard(draft.state).filter(({ rank }) => rank === 1);
  const reasonAt = (cell: Cell): Reason => {
    const { owner: rival, defense, powerup } = tileAt(board, cell) as Tile;
    if (rival === null) return { code: powerup ? "effect" : "grow" };
    if (defense > 0) return { code: "crack", rival };
    if (islandTwin(board, cell)) return { code: "island" };
    return leaders.length === 1 && leaders[0]?.id === rival ? { code: "leader" } : { code: "open", rival };
  };
  const seen = new Map<Reason["code"], number>();
  return takes.flatMap(({ move, cell, worth }, place) => {
    const reason = reasonAt(cell);
    const count = (seen.get(reason.code) ?? 0) + 1;
    seen.set(reason.code, count);
    const worthwhile = reason.code !== "crack" || place < IDEAS.least;
    return worthwhile && count <= IDEAS.least ? [{ move, reason, worth }] : [];
  });
}

/** A rival who may hit this tile of the player's. */
function rivalAt(draft: Draft, cell: Cell): PlayerId | undefined {
  const friends = [draft.player, partnerOf(drafter(draft), draft.now)];
  return neighbours(cell)
    .flatMap((next) => tileAt(draft.state.board, next)?.owner ?? [])
    .find((owner) => !friends.includes(owner));
}

function isExposed(draft: Draft, cell: Cell): boolean {
  const tile = tileAt(draft.state.board, cell);
  return tile?.owner === draft.player && tile.defense === 0 && rivalAt(draft, cell) !== undefined;
}

/** A game with rounds is over before a wall has paid for its turns, so there it never comes first. */
function wallIdea(draft: Draft, border: readonly Cell[], swaps: readonly Swap[]): Weighed | undefined {
  const swapped = swaps.find(({ cell }) => isExposed(draft, cell))?.cell;
  const gap = swapped ?? gapToClose(draft, border);
  const cell = gap ?? border.flatMap(neighbours).find((each) => isExposed(draft, each));
  const rival = cell && rivalAt(draft, cell);
  if (!cell || rival === undefined) return undefined;
  const worth = !gap || hasRounds(draft.state) ? WORTH.aside : swapped ? WORTH.swap : WORTH.wall;
  const ideas: Weighed[] = [
    { move: { verb: "use", kind: "block", cell }, reason: { code: swapped ? "swap" : "tower" }, worth },
    { move: { verb: "defend", cell }, reason: swapped ? { code: "swap" } : { code: "wall", rival }, worth },
  ];
  return ideas.find(({ move }) => !checkMove(draft, move));
}

function drillIdea(draft: Draft, border: readonly Cell[]): Weighed | undefined {
  if (checkIntent(draft, { verb: "use", kind: "drill" })) return undefined;
  const ideas = border.flatMap((cell): Weighed[] => {
    const { owner: rival, defense } = tileAt(draft.state.board, cell) as Tile;
    const move: Move = { verb: "use", kind: "drill", cell };
    if (rival === null || defense === 0) return [];
    return [{ move, reason: { code: "drill", rival }, worth: senseOf(draft, move) }];
  });
  return bestFirst(ideas, ({ worth }) => worth)[0];
}

/** Only as the last move of a visit; and first only if it ends before the player's remixes would go to waste. */
function freezeIdea(draft: Draft, border: readonly Cell[]): Weighed | undefined {
  const { settings } = draft.state;
  const move: Move = { verb: "use", kind: "freeze" };
  const paced = settings.cooldown > 0;
  const isLast = turnsLeft(draft) === 1 && !(paced && bankedRemixes(settings, drafter(draft), draft.now) > 0);
  if (!isLast || checkMove(draft, move)) return undefined;
  const exposed = border.filter((cell) => neighbours(cell).some((next) => isExposed(draft, next)));
  if (exposed.length < EXPOSED) return undefined;
  const length = settings["freeze.hours"] * HOUR;
  const costsNothing = length > 0 && length <= settings.cooldown * MINUTE;
  return { move, reason: { code: "freeze" }, worth: costsNothing ? WORTH.freeze : WORTH.aside };
}

function guardIdeas(draft: Draft): Idea[] {
  return rankMoves(draft, legalMoves(draft, { verb: "defend" }))
    .slice(0, IDEAS.least)
    .map((move) => ({ move, reason: { code: "guard" } }));
}
