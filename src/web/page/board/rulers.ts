import { columnName } from "../../../game/cell.ts";
import { font, THEME } from "../../../render/theme.ts";
import { scene } from "../state/draft.ts";
import { camera, onPixel, RULER, room } from "./camera.ts";

/** The least room for a label, in CSS pixels. */
const SPACING = { x: 21, y: 14 };
/** Room for an outline around the board's outermost tiles. */
const EDGE_GAP = 4;

/** Column letters or row numbers, as many as fit. It is two screens long, so that a drag mostly just moves it. */
class Ruler {
  readonly canvas = Object.assign(document.createElement("canvas"), { className: "ruler" });
  readonly #axis: "x" | "y";
  #drawn = { origin: 0, layout: "" };

  constructor(axis: "x" | "y") {
    this.#axis = axis;
  }

  /** Gives the place on the screen where it must start. */
  update(): number {
    const { k, [this.#axis]: origin } = camera.value;
    const side = this.#axis === "x" ? "width" : "height";
    const [screen, tiles] = [room.value[side], scene.value.state.board[side]];
    const layout = `${k} ${screen} ${tiles} ${devicePixelRatio}`;
    if (layout !== this.#drawn.layout || Math.abs(origin - this.#drawn.origin) > screen / 2) {
      this.#drawn = { origin, layout };
      this.#draw(2 * screen, origin + screen / 2, tiles);
    }
    return onPixel(origin - this.#drawn.origin - screen / 2);
  }

  /** `origin` is where the board starts along it. */
  #draw(length: number, origin: number, tiles: number): void {
    const { canvas } = this;
    const { k } = camera.value;
    const across = this.#axis === "x";
    const [width, height] = across ? [length, RULER] : [RULER, length];
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const pixels = (each: number): number => Math.round(each * devicePixelRatio);
    if (canvas.width !== pixels(width) || canvas.height !== pixels(height)) {
      Object.assign(canvas, { width: pixels(width), height: pixels(height) });
      Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
      context.scale(devicePixelRatio, devicePixelRatio);
      context.font = font(11, "bold", "Inter");
      context.textAlign = "center";
      context.textBaseline = "middle";
      context.fillStyle = THEME.soft;
    }
    context.clearRect(0, 0, width, height);
    const every = Math.ceil(SPACING[this.#axis] / k);
    const first = every * Math.max(0, Math.floor(-origin / k / every));
    for (let index = first; index < tiles && origin + index * k < length; index += every) {
      const place = origin + (index + 0.5) * k;
      if (across) context.fillText(columnName(index), place, RULER / 2);
      else context.fillText(String(index + 1), RULER / 2, place);
    }
  }
}

/** Gives the function that lays them along the board's edges, or the screen's if those are nearer. */
export function addRulers(element: HTMLElement): () => void {
  const [columns, rows] = [new Ruler("x"), new Ruler("y")];
  const corner = Object.assign(document.createElement("div"), { className: "ruler" });
  Object.assign(corner.style, { width: `${RULER}px`, height: `${RULER}px` });
  element.append(columns.canvas, rows.canvas, corner);
  const edge = (origin: number): number => Math.round(Math.max(0, origin - RULER - EDGE_GAP));
  return () => {
    const [left, top] = [edge(camera.value.x), edge(camera.value.y)];
    columns.canvas.style.transform = `translate(${columns.update()}px, ${top}px)`;
    rows.canvas.style.transform = `translate(${left}px, ${rows.update()}px)`;
    corner.style.transform = `translate(${left}px, ${top}px)`;
  };
}
