import { readTile } from "../game/aims.ts";
import type { Cell } from "../game/cell.ts";
import { splitWords } from "../game/record/read-moves.ts";
import type { SyntaxRefusal } from "../game/refusal.ts";
import { withKeywords } from "../text/powerups.ts";

// What people type into a command, brought to what a record would say. Records themselves are read strictly.

/** Cyrillic and Greek letters that look like Latin ones, each before the letter that it passes for. */
const LOOK_ALIKES = new Map(
  [
    ..."АA ВB СC ЕE НH ІI ЈJ КK МM ОO РP ԚQ ЅS ТT ԜW ХX УY ҮY аa вb сc ԁd еe нh һh іi јj кk мm оo рp ѕs тt хx уy".split(
      " ",
    ),
    ..."ΑA ΒB ΕE ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΧX ΥY ΖZ αa βb εe ιi κk οo ρp τt νv χx İI ıi".split(" "),
  ].map(([from, to]) => [from, to]),
);

const QUOTES = "\"'`“”„‟‘’‚«»‹›「」『』";
const QUOTED = new RegExp(`^[${QUOTES}]{1,3}(.*?)[${QUOTES}]{1,3}$`, "s");
const MARKS = new RegExp(`[${QUOTES}()[\\]{}【】*!?¡¿]|\\.+(?=\\s|$|[,;])`, "g");

/** Without the characters that take no room, such as direction marks. */
export function withoutInvisible(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
}

/** Without quotes of any kind round it. */
export function unquote(text: string): string {
  return text.trim().replace(QUOTED, "$1").trim();
}

/** Any script's digits run from 0 to 9 in Unicode, with whole runs side by side. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** A word of another alphabet stays as it is, so that a refusal can quote it. */
function latinWord(word: string): string {
  const latin = [...word].map((letter) => LOOK_ALIKES.get(letter) ?? letter).join("");
  return /^[a-z]+$/i.test(latin) && (word.length <= 2 || /[a-z]/i.test(word)) ? latin : word;
}

/** Other keyboards' letters, digits, spaces and punctuation as ASCII, on one line. */
export function foldTyped(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.replace(/ +/g, " ").trim();
  return withoutInvisible(text.replace(/[\u3164\uffa0\u2800]/g, " "))
    .replace(/´/g, "'")
    .replace(/…|‥/g, "..")
    .normalize("NFKC")
    .replace(/[\u{1f1e6}-\u{1f1ff}]/gu, (flag) => String.fromCharCode(flag.charCodeAt(1) - 0xdde6 + 65))
    .replace(/\u20e3/g, "")
    .replace(/(?![0-9])\p{Nd}/gu, digitValue)
    .replace(/[、،‚٬]/g, ",")
    .replace(/؛/g, ";")
    .replace(/[。।۔]/g, ".")
    .replace(/[\p{Pd}−]|(?<=\w)ー/gu, "-")
    .replace(/[‘’ʼ′]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\p{L}+/gu, latinWord)
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
}

/** The words of a list, whatever separates them. */
export function typedWords(text: string): string[] {
  return splitWords(
    foldTyped(text)
      .replace(MARKS, " ")
      .replace(/[+&/|・•]|(?<=[^.\s])\.(?=[a-z])/gi, " "),
  );
}

const ARROWS: Record<string, string> = { "↑⬆": "up", "←⬅": "left", "→➡": "right", "↓⬇": "down" };

/** `4G`, `G-4` and `g 4` as `G4`. `up` has two letters too, but is never a column. */
export function joinTiles(text: string): string {
  return text.replace(
    /(?<![\w-])(?:(?!up\b)([a-z]{1,2}) ?-? ?(\d+)|(\d+) ?-? ?(?!up\b)([a-z]{1,2}))(?![\w-])/gi,
    (_, letters = "", digits = "", digitsFirst = "", lettersLast = "") =>
      letters + lettersLast + digits + digitsFirst,
  );
}

/** Moves or a powerup's target, ready for `readPlayerEntry`, or to be split at spaces. */
export function typedMoves(text: string): string {
  const spelled = Object.entries(ARROWS).reduce(
    (each, [arrows, word]) => each.replace(new RegExp(`[${arrows}]`, "g"), ` ${word} `),
    text,
  );
  return joinTiles(
    typedWords(withKeywords(foldTyped(spelled)))
      .join(" ")
      .replace(/ ?: ?/g, " ")
      .replace(/\b(claim|attack|defend)(?=[a-z]{1,2}\d)/gi, "$1 ")
      .replace(/(?<=\b[a-z]{1,2}\d+)(?=[a-z]{1,2}\d)/gi, " "),
  );
}

/** For an option that takes one tile. */
export function typedTile(text: string): Cell | SyntaxRefusal {
  return readTile(typedMoves(text) || text);
}

/** A whole number, also as `1,000`, `#12` or in another script's digits. */
export function typedNumber(text: string): number | undefined {
  const digits = unquote(foldTyped(text))
    .replace(/^[#+]|\.$/g, "")
    .replace(/(?<=^-?[1-9]\d{0,2}(?:[, '_]\d{3})*)[, '_](?=\d{3}(?!\d))/g, "");
  return /^-?\d{1,15}$/.test(digits) ? Number(digits) : undefined;
}

/** A powerup, or a setting's name or value, as the record would spell it. */
export function typedValue(text: string): string {
  return String(
    typedNumber(text) ??
      withKeywords(unquote(foldTyped(text)))
        .replace(/\.$/, "")
        .replaceAll(" ", "_"),
  );
}

/** The first web address in the text, without the brackets, punctuation or words round it. */
export function typedLink(text: string): URL | undefined {
  const plain = withoutInvisible(text).replace(/^\s*[\uff01-\uff5e]+/, (wide) => wide.normalize("NFKC"));
  const found =
    /\]\(<?(https?:\/\/[^\s<>]+)/i.exec(plain)?.[1] ??
    /https?:\/\/[^\s<>"“”«»「」『』【】（），。、；！？`|]+/i.exec(plain)?.[0] ??
    /^[<\s]*((?:www\.[\w.-]+|[a-z][\w-]*(?:\.[\w-]+)*\.[a-z]{2,}(?=\/))[^\s<>]*)/i
      .exec(plain)?.[1]
      ?.replace(/^/, "https://");
  if (!found) return undefined;
  // Emphasis closes after the address only if it opened before it: an address may itself end in `_`.
  const emphasis = /([*_~]+)https?:/i.exec(plain)?.[1] ?? "";
  let link = found;
  const unopened = (open: string, close: string): boolean =>
    link.endsWith(close) && link.split(close).length > link.split(open).length;
  while (
    /[.,;:!?'’…]$/.test(link) ||
    emphasis.includes(link.at(-1) ?? " ") ||
    unopened("(", ")") ||
    unopened("[", "]")
  )
    link = link.slice(0, -1);
  return URL.canParse(link) ? new URL(link) : undefined;
}
