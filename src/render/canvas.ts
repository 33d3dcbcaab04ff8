import { type Canvas, createCanvas, Path2D } from "@napi-rs/canvas";
import type { Attachment } from "../language/message.ts";
import type { Text } from "../language/text.ts";
import { type Canvas2D, fillBox } from "./context.ts";
import { loadFontsFor, registerFonts } from "./fonts.ts";
import { setFontSource } from "./text.ts";
import { THEME } from "./theme.ts";

Object.assign(globalThis, { Path2D });
setFontSource(loadFontsFor);

const NO_ROW_FILTER = 0x08;

/** A canvas filled with the background, with the bundled fonts ready. It is the context's `canvas`. */
export function newPicture(width: number, height: number): Canvas2D {
  registerFonts();
  const context = createCanvas(width, height).getContext("2d");
  fillBox(context, { x: 0, y: 0, width, height }, THEME.background);
  return context;
}

/** Compresses off the main thread. Flat colours need no row filter, and trying them all is most of the cost. */
function encodePng(canvas: Canvas): Promise<Buffer> {
  return canvas.encode("png", { compressionLevel: 1, filters: NO_ROW_FILTER });
}

/** Uses the picture up: its pixels are freed now, rather than whenever the collector finds them. */
export async function pngAttachment(context: Canvas2D, name: string, description: Text): Promise<Attachment> {
  const data = await encodePng(context.canvas);
  context.canvas.width = 1;
  return { name, data, description };
}
