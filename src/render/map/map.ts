import type { Cell } from "../../game/cell.ts";
import type { Scene } from "../scene.ts";
import type { Piece } from "../surface.ts";
import { blockNumbers, landLabels } from "./labels.ts";
import { fadedPaint, landPaints } from "./paint.ts";
import { type Face, faceAt, faceCode } from "./terrain.ts";
import { stampTile } from "./tile.ts";
import type { View } from "./view.ts";

interface MapOptions {
  /** Tiles that keep their top clear for a number. */
  badged?: readonly Cell[];
  /** Tiles that labels keep off. */
  outlined?: readonly Cell[];
  highlightBlock?: number;
  /** Every other tile is faded, and no land is named. */
  lit?: readonly Cell[];
}

/** The tiles in view, a piece a row, and their labels. */
export function mapPieces(scene: Scene, view: View, options: MapOptions = {}): Piece[] {
  const { left, top, size } = view;
  const { faces, labels } = mapFaces(scene, view, options);
  const rows = faces.map((row, down): Piece => {
    const y = top + down * size;
    return {
      top: y,
      bottom: y + size,
      key: `${left} ${size} ${row.map(faceCode).join()}`,
      draw(surface) {
        for (const [across, face] of row.entries()) stampTile(surface, face, left + across * size, y, size);
      },
    };
  });
  return [...rows, ...labels];
}

/** The faces in view, row by row, and the names and numbers that lie on them. */
export function mapFaces(
  scene: Scene,
  view: View,
  options: MapOptions = {},
): { faces: Face[][]; labels: Piece[] } {
  const { area } = view;
  const paints = landPaints(scene);
  const faces: Face[][] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    const row: Face[] = [];
    for (let x = area.x; x < area.x + area.width; x++) row.push(faceAt(scene.state.board, paints, { x, y }));
    faces.push(row);
  }
  const facesOf = (cells: readonly Cell[] = []): Face[] =>
    cells.flatMap(({ x, y }) => faces[y - area.y]?.[x - area.x] ?? []);
  for (const face of facesOf(options.badged)) face.badged = true;
  if (options.lit) {
    const lit = new Set(facesOf(options.lit));
    for (const row of faces) for (const face of row) if (!lit.has(face)) face.paint = fadedPaint(face.paint);
  }
  const labels = options.lit
    ? []
    : landLabels(scene, view, faces, paints, new Set(facesOf(options.outlined)));
  return { faces, labels: [...labels, ...blockNumbers(scene, view, options.highlightBlock)] };
}
