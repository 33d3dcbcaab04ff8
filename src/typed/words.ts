import { readTile } from "../game/aims.ts";
import type { Cell } from "../game/cell.ts";
import { POWERUPS } from "../game/powerups/index.ts";
import { among, splitWords } from "../game/record/read-moves.ts";
import type { SyntaxRefusal } from "../game/refusal.ts";
import { foldTyped, withoutInvisible } from "../text/fold.ts";
import { withKeywords } from "../text/powerups.ts";
import { inEnglish, type Locales, MOVE_WORDS, POWERUP_WORDS, VERBS, valueInEnglish } from "./vocabulary.ts";

// What people type into a command, brought to what a record would say. Records themselves are read strictly.

const QUOTES = "\"'`“”„‟‘’‚«»‹›「」『』";
const QUOTED = new RegExp(`^[${QUOTES}]{1,3}(.*?)[${QUOTES}]{1,3}$`, "s");
const MARKS = new RegExp(`[${QUOTES}()[\\]{}【】*!?¡¿]|\\.+(?=\\s|$|[,;])`, "g");

/** Without quotes of any kind round it. */
export function unquote(text: string): string {
  return text.trim().replace(QUOTED, "$1").trim();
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

/** "G3 attack", "C7 right bolt use" and "nuke buy B2", as German and Japanese put it, in the order of a record. */
function verbsFirst(words: readonly string[]): readonly string[] {
  if (among(VERBS, words[0]) || !words.some((word) => among(VERBS, word))) return words;
  const moves: string[] = [];
  let move: string[] = [];
  for (const word of words) {
    if (among(VERBS, word)) {
      moves.push(word, ...move);
      move = [];
    } else if (among(POWERUPS, word)) move.unshift(word);
    else move.push(word);
  }
  return [...moves, ...move];
}

/** Moves or a powerup's target, ready for `readPlayerEntry`, or to be split at spaces. */
export function typedMoves(text: string, locales: Locales = []): string {
  const spelled = Object.entries(ARROWS).reduce(
    (each, [arrows, word]) => each.replace(new RegExp(`[${arrows}]`, "g"), ` ${word} `),
    text,
  );
  // Tiles are joined first, since a word to skip may be spelled like a column.
  const moves = joinTiles(
    typedWords(withKeywords(foldTyped(spelled)))
      .join(" ")
      .replace(/ ?: ?/g, " ")
      .replace(/\b(claim|attack|defend)(?=[a-z]{1,2}\d)/gi, "$1 ")
      .replace(/(?<=\b[a-z]{1,2}\d+)(?=[a-z]{1,2}\d)/gi, " "),
  );
  const translated = inEnglish(moves, MOVE_WORDS, locales);
  return translated === moves ? moves : verbsFirst(translated.split(" ")).join(" ");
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

export function typedPowerup(text: string, locales: Locales): string {
  return typedValue(valueInEnglish(unquote(text), POWERUP_WORDS, locales));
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
