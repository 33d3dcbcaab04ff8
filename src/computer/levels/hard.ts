import { type Draft, drafter, turnsLeft } from "../../game/draft.ts";
import type { Move } from "../../game/entry.ts";
import { POWERUPS } from "../../game/powerups/index.ts";
import { hasRounds } from "../../game/rounds.ts";
import { livingPlayers, type State } from "../../game/state.ts";
import type { PlayerId } from "../../game/vocabulary.ts";
import type { Random } from "../random.ts";
import { bestFirst } from "../ranking.ts";
import { TILE_WORTH } from "../sense.ts";
import { bestHeld, fillRemix, purchase } from "./remix.ts";
import { kindToBuy } from "./shopping.ts";
import { type Clock, firingRemixes, lastRemixes } from "./timing.ts";
import { closeWall } from "./wall.ts";

/** With fewer remixes than this to come, no powerup is kept and no tile defended. */
const CLOSING_REMIXES = 3;
/** Under this share of the middle player's size, points are needed now, unless the last remixes are near. */
const LOSING_SHARE = 0.8;
const NEAR_REMIXES = 12;
/** Tiles that differ by less than this are picked by chance, so that no two games run alike. */
const WHIM = 0.1;
/** With rounds, the chance of putting off a purchase. Two who always shop in step leave the win to whoever goes second. */
const HESITATION = 0.3;
/** An island, a powerup, a knock-out or a runaway leader's tile, which won't wait for a wall. */
const PRIZE = 1.5 * TILE_WORTH;

/**
 * Fires first, so that the points can buy the next powerup in its last turn; in between it walls, or takes a tile.
 * A turn weighs each tile of the border once. Powerups are weighed at most twice a remix, and only near its best tiles.
 */
export function hardMoves(state: State, player: PlayerId, clock: Clock, random: Random): Move[] {
  return fillRemix(state, player, clock.now, (draft, takes) => {
    const later = firingRemixes(draft, clock);
    const [take] = bestFirst(takes, ({ worth }) => worth + WHIM * random());
    const worth = take?.worth ?? 0;

    const use = draft.moves.length === 0 ? bestHeld(draft, POWERUPS, takes, random) : undefined;
    if (use && use.worth > worth + (isClosing(later) ? 0 : TILE_WORTH)) return use.move;
    const kind =
      turnsLeft(draft) === 1
        ? kindToBuy(draft, takes, !hasRounds(state) && isLosing(draft, later) ? undefined : later, random)
        : undefined;
    const hesitates = kind && hasRounds(state) && random() < HESITATION;
    const bought = kind && !hesitates ? purchase(draft, kind) : undefined;
    // A game with rounds is over before a wall has paid for its turns.
    const walls = worth <= PRIZE && !hasRounds(state) && !isClosing(lastRemixes(draft, clock));
    return bought ?? (walls ? closeWall(draft, takes) : undefined) ?? take?.move;
  });
}

function isClosing(remixes: readonly number[] | undefined): boolean {
  return remixes !== undefined && remixes.length < CLOSING_REMIXES;
}

function isLosing(draft: Draft, later: readonly number[] = []): boolean {
  const sizes = livingPlayers(draft.state)
    .map(({ size }) => size)
    .sort((a, b) => a - b);
  return later.length > NEAR_REMIXES && drafter(draft).size < LOSING_SHARE * (sizes[sizes.length >> 1] ?? 0);
}
