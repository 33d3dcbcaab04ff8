import type { Powerup } from "../../game/powerups/index.ts";
import { MAX_DEFENSE } from "../../game/vocabulary.ts";
import { type Canvas2D, fillBox } from "../context.ts";
import { type Surface, stampSquare } from "../surface.ts";
import { drawText } from "../text.ts";
import { THEME } from "../theme.ts";
import type { Paint } from "./paint.ts";
import { drawStitches } from "./stitches.ts";
import { drawShape, ICONS, playerMark, SHIELD } from "./symbols.ts";
import { type Face, faceCode, NOTCHES, SIDES } from "./terrain.ts";

/** From this tile size, a tower has its height written beside it. */
const NUMBERED_TOWERS = 24;
/** From this tile size, a tower leaves room for its owner's mark too. */
const MARKED_TOWERS = 40;
/** Below this tile size, marks and icons would be specks. */
const MIN_DETAIL = 9;
/** The share of a target's height that its badge takes. */
export const BADGE_SHARE = 0.38;

/**
 * On the background, and never outside its own square. It is two stamps, since there are far fewer grounds and
 * contents to keep than pairs of them.
 */
export function stampTile(surface: Surface, face: Face, x: number, y: number, size: number): void {
  const box = { x, y, width: size, height: size };
  surface.stamp(box, `ground ${face.paint.id} ${face.edges}`, (context) =>
    drawGround(context, face, 0, 0, size),
  );
  surface.stamp(box, `contents ${faceCode(face) - face.edges}`, (context) =>
    drawContents(context, face, 0, 0, size),
  );
}

export function drawGround(context: Canvas2D, face: Face, x: number, y: number, size: number): void {
  if (face.paint.border && face.edges) drawBorderGround(context, face, face.paint.border, x, y, size);
  else drawInnerGround(context, face.paint, x, y, size);
  if (face.paint.frozen && size >= MIN_DETAIL) drawFrost(context, face, x, y, size);
}

/** One tile on its own, as a key to a player's land or a powerup. */
export function drawSwatch(
  context: Canvas2D,
  paint: Paint,
  x: number,
  y: number,
  size: number,
  icon?: Powerup,
): void {
  fillBox(context, { x, y, width: size, height: size }, paint.face, size * 0.22);
  const shape = icon ? ICONS[icon] : paint.mark && playerMark(paint.mark.index);
  if (shape) drawShape(context, shape, x + size / 2, y + size / 2, size * (icon ? 0.62 : 0.5), paint.ink);
}

/** A land's swatch, centred on `x`, `y`. */
export function stampSwatch(
  surface: Surface,
  paint: Paint,
  x: number,
  y: number,
  size: number,
  icon?: Powerup,
): void {
  stampSquare(surface, x, y, size, `swatch ${paint.id} ${icon}`, (context) =>
    drawSwatch(context, paint, 0, 0, size, icon),
  );
}

function seamWidth(size: number): number {
  return size < MIN_DETAIL ? 0 : Math.max(1, Math.round(size / 32));
}

/** The gap around a land, and its border. */
function rimWidth(size: number, { own }: Paint): number {
  return seamWidth(size) + Math.max(1, Math.round(size / (own ? 10 : 18)));
}

function drawInnerGround(context: Canvas2D, paint: Paint, x: number, y: number, size: number): void {
  const inner = size - seamWidth(size);
  context.fillStyle = paint.seam;
  context.fillRect(x, y, size, size);
  context.fillStyle = paint.face;
  context.fillRect(x, y, inner, inner);
}

function drawBorderGround(
  context: Canvas2D,
  face: Face,
  border: string,
  x: number,
  y: number,
  size: number,
): void {
  const { paint, edges } = face;
  const gap = seamWidth(size);
  const rim = rimWidth(size, paint);
  const top = edges & SIDES.top ? 1 : 0;
  const right = edges & SIDES.right ? 1 : 0;
  const bottom = edges & SIDES.bottom ? 1 : 0;
  const left = edges & SIDES.left ? 1 : 0;
  const corners = [top * left, top * right, bottom * right, bottom * left];
  const fillInset = (inset: number, color: string): void => {
    const width = size - (left + right) * inset;
    const height = size - (top + bottom) * inset;
    const radius = Math.max(0, size / 4 - inset);
    context.fillStyle = color;
    if (!corners.includes(1)) {
      context.fillRect(x + left * inset, y + top * inset, width, height);
      return;
    }
    context.beginPath();
    const radii = corners.map((corner) => corner * radius);
    context.roundRect(x + left * inset, y + top * inset, width, height, radii);
    context.fill();
  };
  if (edges % NOTCHES.topLeft) fillInset(gap, border);
  fillInset(rim, paint.face);

  context.fillStyle = paint.seam;
  if (!right) context.fillRect(x + size - gap, y + top * rim, gap, size - (top + bottom) * rim);
  if (!bottom) context.fillRect(x + left * rim, y + size - gap, size - (left + right) * rim, gap);

  for (const notch of Object.values(NOTCHES)) {
    if (!(edges & notch)) continue;
    const east = notch === NOTCHES.topRight || notch === NOTCHES.bottomRight;
    const south = notch >= NOTCHES.bottomRight;
    for (const [side, color] of [
      [rim, border],
      [gap, THEME.background],
    ] as const) {
      context.fillStyle = color;
      context.fillRect(east ? x + size - side : x, south ? y + size - side : y, side, side);
    }
  }
}

/** The cover's white lines, which join up from tile to tile and pass clear of each centre. */
function drawFrost(context: Canvas2D, { edges, paint }: Face, x: number, y: number, size: number): void {
  const inset = (side: number): number => (edges & side ? rimWidth(size, paint) : 0);
  const [left, top] = [inset(SIDES.left), inset(SIDES.top)];
  context.save();
  context.beginPath();
  context.rect(x + left, y + top, size - left - inset(SIDES.right), size - top - inset(SIDES.bottom));
  context.clip();
  const near = size * 0.44;
  const far = size * 0.56;
  context.fillStyle = "#ffffffb0";
  context.beginPath();
  context.moveTo(x + near, y);
  context.lineTo(x + far, y);
  context.lineTo(x + size, y + near);
  context.lineTo(x + size, y + far);
  context.moveTo(x, y + near);
  context.lineTo(x + far, y + size);
  context.lineTo(x + near, y + size);
  context.lineTo(x, y + far);
  context.fill();
  context.restore();
}

export function drawContents(context: Canvas2D, face: Face, x: number, y: number, size: number): void {
  if (face.stitched) drawStitches(context, face.stitched, x, y, size);
  if (size < MIN_DETAIL) return;
  const { paint, defense, powerup, badged } = face;
  const room = badged ? size * (0.94 - BADGE_SHARE) : size;
  const middle = y + size - room / 2 - (badged ? size * 0.04 : 0);
  if (defense > 0) {
    const numbered = !powerup && size >= NUMBERED_TOWERS;
    const shares = powerup !== null || numbered;
    const width = size * (shares ? 0.34 : 0.44);
    drawTower(
      context,
      defense,
      x + size * (shares ? 0.3 : 0.5),
      middle + room * 0.38,
      width,
      room,
      paint.ink,
    );
    if (numbered) {
      const style = { size: Math.round(size * 0.46), bold: true, color: paint.ink, align: "center" } as const;
      drawText(context, String(defense), x + size * 0.68, middle + room * 0.38 - size * 0.17, style);
    }
  }
  if (powerup) {
    const across = Math.min(room * 0.72, size * (defense > 0 ? 0.38 : 0.62));
    drawShape(context, ICONS[powerup], x + size * (defense > 0 ? 0.68 : 0.5), middle, across, paint.ink);
  }
  if (!paint.mark || face.bare || badged || powerup) return;
  const mark = playerMark(paint.mark.index);
  if (defense === 0 && paint.spared) {
    drawShape(context, SHIELD, x + size / 2, middle, size * 0.6, paint.mark.color);
    drawShape(context, mark, x + size / 2, middle, size * 0.28, paint.face);
  } else if (defense === 0) drawShape(context, mark, x + size / 2, middle, size * 0.36, paint.mark.color);
  else if (size >= MARKED_TOWERS) {
    drawShape(context, mark, x + size * 0.68, y + size * 0.27, size * 0.22, paint.mark.color);
  }
}

/** A ground floor with a door, and a storey for each further point of defense, on whole pixels. */
function drawTower(
  context: Canvas2D,
  defense: number,
  centre: number,
  ground: number,
  roughWidth: number,
  room: number,
  color: string,
): void {
  const merlon = Math.max(1, Math.round(roughWidth / 4.4));
  const width = 3 * merlon + 2 * Math.max(1, Math.round((roughWidth - 3 * merlon) / 2));
  const left = Math.round(centre - width / 2);
  const overhang = Math.max(1, Math.floor(width / 7));
  // The tallest tower then stays inside the land's border.
  const storey = Math.max(1, Math.floor(room * 0.072));
  const parapet = Math.max(1, Math.round(room * 0.065));
  const floor = Math.round(room * 0.76) - (MAX_DEFENSE - 1) * storey - 2 * parapet;
  const base = Math.round(ground);
  const roof = base - floor - (defense - 1) * storey;
  const jamb = Math.round(width * 0.36);
  const door = Math.round(floor * 0.55);
  context.fillStyle = color;
  context.beginPath();
  context.rect(left + overhang, roof, width - 2 * overhang, base - roof);
  context.roundRect(left + jamb, base - door, width - 2 * jamb, door, [width, width, 0, 0]);
  const slit = Math.max(1, Math.floor(storey / 3));
  for (let upper = 1; upper < defense && storey > 1; upper++) {
    context.rect(left + overhang, roof + upper * storey - slit, width - 2 * overhang, slit);
  }
  context.fill("evenodd");
  context.fillRect(left, roof - parapet, width, parapet);
  for (let tooth = 0; tooth < 3; tooth++) {
    context.fillRect(left + (tooth * (width - merlon)) / 2, roof - 2 * parapet, merlon, parapet);
  }
}
