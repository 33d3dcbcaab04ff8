import { cellsWhere, frontier, landOf, sealedBlocks, type Tile, tileAt } from "../../game/board.ts";
import { type Cell, cellName, neighbours } from "../../game/cell.ts";
import { leaderboard, type Player, type Standing, type State } from "../../game/state.ts";
import { isFrozen, isSpared, partnerOf } from "../../game/targets.ts";
import type { PlayerId } from "../../game/vocabulary.ts";
import { allOf, dated, say, semicolons, sentences, type Text } from "../../language/text.ts";
import type { Names } from "../names.ts";
import { truceEnd } from "../truces.ts";
import { describePowerups, describeTowers, listTiles, powerupsAmong, towersAmong } from "./tiles.ts";

// The board in words, for someone who can't see its picture. Each text is a line that stands alone.

export interface Surveyed {
  state: State;
  names: Names;
  now: number;
  calmAt?: number;
  /** Who is "you", if they have land. */
  viewer?: PlayerId;
  /** Sealed blocks that are kept for someone. */
  dealt?: readonly { block: number; name: string }[];
}

/** Where a player stands, where their land lies, what protects it, and what they hold. */
export function describeLand({ state, names, now, calmAt, viewer }: Surveyed, standing: Standing): Text {
  const { id, rank, size, points, frozenThrough, frozenUntil, truce } = standing;
  const land = landOf(state.board, id);
  const [columns, rows] = [land.map(({ x }) => x), land.map(({ y }) => y)];
  const from = cellName({ x: Math.min(...columns), y: Math.min(...rows) });
  const to = cellName({ x: Math.max(...columns), y: Math.max(...rows) });
  const facts = { rank, size, points, from, to };
  const partner = partnerOf(standing, now);
  return sentences(
    id === viewer
      ? say("survey.standing.you", facts)
      : say("survey.standing", { ...facts, player: names(id) }),
    isFrozen(standing, now) &&
      say("survey.frozen", { timed: frozenThrough === null, end: frozenThrough ?? dated(frozenUntil ?? 0) }),
    isSpared(state.settings, standing) && say("survey.spared"),
    partner !== undefined &&
      say("survey.truce", {
        partner: names(partner),
        end: dated(truceEnd(truce?.until ?? 0, { now, calmAt })),
      }),
    describePowerups(state.board, land),
  );
}

/** A neighbour's tiles that touch the viewer's land, and the viewer's that they could take. */
function describeBorder({ state, names, now }: Surveyed, me: Player, rival: Player, theirs: Cell[]): Text {
  const { board, settings } = state;
  const isBare = (cell: Cell): boolean => tileAt(board, cell)?.defense === 0;
  const bare = theirs.filter(isBare);
  const isSafe = isFrozen(me, now) || partnerOf(me, now) === rival.id || isSpared(settings, me, rival);
  const open = theirs
    .flatMap(neighbours)
    .filter((cell) => tileAt(board, cell)?.owner === me.id && isBare(cell));
  const player = names(rival.id);
  const groups = semicolons(
    bare.length > 0 && say("survey.border.bare", { tiles: listTiles(bare) }),
    ...towersAmong(board, theirs),
  );
  return sentences(
    say("survey.border", { player, groups }),
    !isSafe && open.length > 0 && say("survey.open", { player, tiles: listTiles(open) }),
  );
}

/** The viewer's land, the free land beside it, and each neighbour, the longest border first. */
export function describeSurroundings(surveyed: Surveyed): { lines: Text[]; told: PlayerId[] } {
  const { state, viewer } = surveyed;
  const { board } = state;
  const standings = leaderboard(state);
  const me = standings.find(({ id, size }) => id === viewer && size > 0);
  if (!me) return { lines: [], told: [] };
  const around = frontier(board, me.id).filter((cell) => !tileAt(board, cell)?.sealed);
  const heldBy = (owner: PlayerId | null): Cell[] =>
    around.filter((cell) => (tileAt(board, cell) as Tile).owner === owner);
  const free = heldBy(null);
  const borders = standings
    .map((rival) => ({ rival, cells: heldBy(rival.id) }))
    .filter(({ cells }) => cells.length > 0)
    .sort((a, b) => b.cells.length - a.cells.length);
  return {
    lines: [
      sentences(describeLand(surveyed, me), describeTowers(board, landOf(board, me.id))),
      free.length > 0 ? say("survey.free", { tiles: listTiles(free) }) : say("survey.free.none"),
      ...borders.flatMap(({ rival, cells }) => [
        describeLand(surveyed, rival),
        describeBorder(surveyed, me, rival, cells),
      ]),
    ],
    told: [me.id, ...borders.map(({ rival }) => rival.id)],
  };
}

/** What lies on nobody's land. */
export function describeUnowned({ state: { board }, dealt = [] }: Surveyed): Text[] {
  const loose = cellsWhere(board, ({ owner, sealed, powerup }) => !owner && !sealed && powerup !== null);
  const blocks = sealedBlocks(board).map((number) => {
    const facts = { number, tile: cellName(board.blocks[number - 1] as Cell) };
    const player = dealt.find(({ block }) => block === number)?.name;
    return player === undefined
      ? say("survey.block", facts)
      : say("survey.block.dealt", { ...facts, player });
  });
  return [
    ...(loose.length > 0
      ? [say("survey.unowned", { powerups: semicolons(...powerupsAmong(board, loose)) })]
      : []),
    ...(blocks.length > 0 ? [say("survey.sealed", { blocks: allOf(blocks, 12) })] : []),
  ];
}
