import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import { GlobalFonts } from "@napi-rs/canvas";
import { packagePath } from "../runtime/paths.ts";

interface Font {
  family: string;
  /** By weight. */
  files: Readonly<Record<number, string>>;
}

const USUAL_FONTS: readonly Font[] = [
  { family: "Inter", files: { 400: "Inter-Regular.ttf", 700: "Inter-Bold.ttf" } },
  { family: "DejaVu Sans", files: { 400: "DejaVuSans.ttf" } },
  { family: "Twemoji Mozilla", files: { 400: "Twemoji.woff2" } },
  ...["Bengali", "Devanagari", "Tamil", "Thai"].map((script) => ({
    family: `Noto Sans ${script}`,
    files: { 600: `NotoSans${script}.woff2` },
  })),
];

/** Its family is its file's name, which no font of the host's can stand in for. */
function noto(name: string, characters: RegExp): Font & { characters: RegExp } {
  const files: Font["files"] = /JP|SC|KR/.test(name)
    ? { 400: `noto/${name}-Regular.otf`, 700: `noto/${name}-Bold.otf` }
    : { 400: `noto/${name}-Regular.ttf` };
  return { family: name, files, characters };
}

const SCRIPTS =
  "Cherokee Ethiopic Gujarati Gurmukhi Javanese Kannada Khmer Malayalam Myanmar Oriya Sinhala Telugu Thaana Yi";

/** Each is read when one of its characters is first drawn. scripts/make-fonts.py makes them. */
const FONTS_ON_DEMAND = [
  noto(
    "NotoSansJP",
    /[\p{sc=Han}\u2460-\u24ff\u3000-\u30ff\u31f0-\u33ff\ufe10-\ufe19\ufe30-\ufe6f\uff00-\uffef\u{1f100}-\u{1f1ac}]/u,
  ),
  noto("NotoSansSC", /[\p{sc=Han}\p{sc=Bopomofo}]/u),
  noto("NotoSansKR", /\p{sc=Hangul}/u),
  ...SCRIPTS.split(" ").map((script) => noto(`NotoSans${script}`, new RegExp(`\\p{sc=${script}}`, "u"))),
  noto("NotoSerifTibetan", /\p{sc=Tibetan}/u),
  // The fancy letters and ornaments of many Discord names.
  noto("NotoSansMath", /[\u2100-\u214f\u2200-\u23ff\u27c0-\u2aff\u{1d400}-\u{1d7ff}]/u),
  noto("NotoSansSymbols2", /[\u2300-\u2bff\u{1f000}-\u{1f0ff}\u{1f650}-\u{1f8ff}]/u),
];

function register({ family, files }: Font): void {
  for (const [weight, file] of Object.entries(files)) {
    const path = packagePath(`assets/fonts/${file}`);
    if (!GlobalFonts.registerFromPath(path, family, { weight })) {
      throw new Error(`The font ${path} is missing or damaged. Install gridremix again.`);
    }
  }
}

/** Fonts belong to the whole process, and a worker inherits this note from the thread that starts it. */
const FONTS_REGISTERED = "gridremix fonts";

export function registerFonts(): void {
  if (getEnvironmentData(FONTS_REGISTERED)) return;
  USUAL_FONTS.forEach(register);
  setEnvironmentData(FONTS_REGISTERED, true);
}

const ready = new Set<string>();

/** The families that a text needs besides the usual ones, ready to draw. */
export function loadFontsFor(text: string): string[] {
  return FONTS_ON_DEMAND.filter(({ characters }) => characters.test(text)).map((font) => {
    // Another thread may have read it.
    if (!ready.has(font.family) && !GlobalFonts.has(font.family)) register(font);
    ready.add(font.family);
    return font.family;
  });
}
