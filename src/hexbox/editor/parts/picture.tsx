import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boardSize } from "../../render/geometry.ts";
import type { Pen } from "../../render/pen.ts";
import { drawToken } from "../../render/pieces.ts";
import type { BattlePiece } from "../../rules/battle.ts";
import type { Terrain } from "../../rules/map.ts";
import { level } from "../state/session.ts";

interface PictureProps {
  width: number;
  height: number;
  /** Without one, the picture is decoration. */
  label?: string;
  draw(pen: CanvasRenderingContext2D): void;
}

export function ScenePicture({ width, height, label, draw }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    // At least doubled, as the board's small lettering needs it on any screen.
    const scale = Math.max(2, devicePixelRatio);
    pen.canvas.width = width * scale;
    pen.canvas.height = height * scale;
    pen.scale(scale, scale);
    draw(pen);
  });
  return (
    <canvas ref={canvas} style={{ width: `${width}px` }} role="img" aria-label={label} aria-hidden={!label} />
  );
}

/** A board, or part of one, that can be drawn at any size. */
export interface EditorScene {
  terrain: Terrain;
  draw(pen: Pen, radius: number): void;
}

export function fittingRadius(terrain: Terrain, width: number, height: number): number {
  const size = boardSize(terrain, 1000);
  return 1000 * Math.min(width / size.width, height / size.height);
}

const THUMBNAIL_RADIUS = 30;

/** Drawn at a size at which the lettering is in proportion, then scaled to fit. */
export function Thumbnail(props: Omit<PictureProps, "draw"> & { scene: EditorScene }): JSX.Element {
  const { scene, width, height } = props;
  const size = boardSize(scene.terrain, THUMBNAIL_RADIUS);
  const scale = Math.min(width / size.width, height / size.height);
  const draw = (pen: CanvasRenderingContext2D): void => {
    pen.translate((width - size.width * scale) / 2, (height - size.height * scale) / 2);
    pen.scale(scale, scale);
    scene.draw(pen, THUMBNAIL_RADIUS);
  };
  return <ScenePicture {...props} draw={draw} />;
}

export function PieceToken({
  piece,
  size,
}: {
  piece: Pick<BattlePiece, "kind" | "id">;
  size: number;
}): JSX.Element {
  const shown = level.value;
  const width = Math.round(size * 1.2);
  const centre = { x: width / 2, y: size / 2 };
  return (
    <ScenePicture
      width={width}
      height={size}
      draw={(pen) => drawToken(pen, shown, piece, centre, size * 0.39)}
    />
  );
}
