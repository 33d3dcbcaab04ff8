// What a player sees who looks up from the next tile: who is winning, and which walls are worth the turns.
import { type Tile, tileAt } from "../game/board.ts";
import { type Cell, neighbours } from "../game/cell.ts";
import { type Draft, drafter, turnsLeft } from "../game/draft.ts";
import type { Move } from "../game/entry.ts";
import { bankedRemixes } from "../game/pace.ts";
import { POWERUP_RULES } from "../game/powerups/index.ts";
import { reachOf } from "../game/reach.ts";
import { livingPlayers } from "../game/state.ts";
import type { PlayerId } from "../game/vocabulary.ts";
import { worthOf } from "./worth.ts";

/** About what `worthOf` gives for a rival's bare tile. */
export const TILE_WORTH = 1.3;

/**
 * What a rival's tile is worth on top. `largest` is for the largest rival. The rest goes by shares of size: a lead
 * over everyone, and anyone's lead over the middle player once it passes `slack`.
 */
const THREAT = { largest: 0.25, overAll: 10, overMiddle: 4, slack: 0.1, most: 2 };

type Threats = ReadonlyMap<PlayerId | null, number>;
const knownThreats = new WeakMap<Draft, Threats>();

function threatsTo(draft: Draft): Threats {
  const known = knownThreats.get(draft);
  if (known) return known;
  const living = livingPlayers(draft.state).sort((a, b) => b.size - a.size);
  const rivals = living.filter(({ id }) => id !== draft.player);
  const middle = living[(living.length - 1) >> 1]?.size ?? 1;
  const second = living[1]?.size ?? 1;
  const threatOf = (size: number): number => {
    const overAll = THREAT.overAll * Math.max(0, size / second - 1);
    const overMiddle = THREAT.overMiddle * Math.max(0, size / middle - 1 - THREAT.slack);
    return (size === rivals[0]?.size ? THREAT.largest : 0) + Math.min(THREAT.most, overAll + overMiddle);
  };
  const threats = new Map(rivals.map(({ id, size }) => [id, threatOf(size)]));
  knownThreats.set(draft, threats);
  return threats;
}

/** The worth of a legal move, with an eye on the leaders and on what lies behind a wall. */
export function senseOf(draft: Draft, move: Move): number {
  const worth = worthOf(draft, move);
  if (move.verb === "buy" || move.verb === "defend") return worth;
  const effect = move.verb === "use" ? POWERUP_RULES[move.kind].effect : { depth: 1 };
  if (!("depth" in effect)) return worth;
  const threats = threatsTo(draft);
  return reachOf(draft, move).reduce((sum, cell) => {
    const { owner, defense } = tileAt(draft.state.board, cell) as Tile;
    const threat = threats.get(owner) ?? 0;
    if (defense < effect.depth) return sum + threat;
    if (move.verb === "use") return sum + threat / (defense + 1);
    return Math.max(sum, (TILE_WORTH + threat) * tilesPerTurn(draft, cell));
  }, worth);
}

/** What each turn spent on a wall yields. A wall that can't be broken in this visit may well be mended. */
function tilesPerTurn(draft: Draft, cell: Cell): number {
  const { board, settings } = draft.state;
  const { owner, defense } = tileAt(board, cell) as Tile;
  const bareBehind = neighbours(cell).some((next) => {
    const tile = tileAt(board, next);
    return tile?.owner === owner && tile.defense === 0;
  });
  const saved = settings.cooldown > 0 ? bankedRemixes(settings, drafter(draft), draft.now) : 0;
  const tiles = bareBehind ? 2 : 1;
  const inTime = turnsLeft(draft) + saved * settings.turns > defense;
  return (tiles / (defense + tiles)) * (inTime ? 1 : 0.5);
}
