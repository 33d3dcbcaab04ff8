import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import { type Canvas, createCanvas, GlobalFonts, Path2D } from "@napi-rs/canvas";
import type { Attachment } from "../language/message.ts";
import type { Text } from "../language/text.ts";
import { packagePath } from "../runtime/paths.ts";
import { type Canvas2D, fillBox } from "./context.ts";
import { THEME } from "./theme.ts";

Object.assign(globalThis, { Path2D });

const FONTS = [
  { file: "Inter-Regular.ttf", family: "Inter", weight: "400" },
  { file: "Inter-Bold.ttf", family: "Inter", weight: "700" },
  { file: "DejaVuSans.ttf", family: "DejaVu Sans", weight: "400" },
  { file: "Twemoji.woff2", family: "Twemoji Mozilla", weight: "400" },
  ...["Bengali", "Devanagari", "Tamil", "Thai"].map((script) => ({
    file: `NotoSans${script}.woff2`,
    family: `Noto Sans ${script}`,
    weight: "600",
  })),
  // Not WOFF2: unpacking 13 MB makes glibc hold on to that much free memory for each thread, for good.
  { file: "UnifontEX.ttf", family: "UnifontEX", weight: "400" },
];
const NO_ROW_FILTER = 0x08;

/** Fonts belong to the whole process, and a worker inherits this note from the thread that starts it. */
const FONTS_REGISTERED = "gridremix fonts";

export function registerFonts(): void {
  if (getEnvironmentData(FONTS_REGISTERED)) return;
  for (const { file, family, weight } of FONTS) {
    const path = packagePath(`assets/fonts/${file}`);
    if (!GlobalFonts.registerFromPath(path, family, { weight })) {
      throw new Error(`The font ${path} is missing or damaged. Install gridremix again.`);
    }
  }
  setEnvironmentData(FONTS_REGISTERED, true);
}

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
