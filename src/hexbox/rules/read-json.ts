import { getNodeValue, type ParseError, parseTree, printParseErrorCode, visit } from "jsonc-parser";

type SyntaxCause = (typeof CAUSES)[keyof typeof CAUSES] | "cutOff" | "unreadable";

export type JsonFault =
  | { code: "file"; fault: "notText" | "richText" | "webPage" | "empty" | "tooDeep" }
  | { code: "syntax"; cause: SyntaxCause; line: number; found: string };

type Json = { ok: true; data: unknown } | { ok: false; fault: JsonFault };

/** How text files that get picked by mistake begin. */
const OTHER_FILES = [
  [/^\{\\rtf/, "richText"],
  [/^<(!doctype|html)/i, "webPage"],
] as const;

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const THEN_PUNCTUATION = /(?=\s*(?:[:,}\]/：，]|$))/.source;
const PLAIN_STRING = new RegExp(String.raw`"(?:[^"\\\n]|\\.)*"${THEN_PUNCTUATION}`);
// One that never closes takes the rest of its line, so that no text is searched twice.
const CURLY_STRING = new RegExp(
  String.raw`["“”„«»＂](?<double>(?:[^"\\\n]|\\.)*?)(?:["“”«»＂]${THEN_PUNCTUATION}|(?<open>"|\\?\n|\\?$))`,
);
const SINGLE_STRING = new RegExp(
  String.raw`['‘’‚](?<single>(?:[^\\\n]|\\.)*?)(?:['‘’]${THEN_PUNCTUATION}|(?<openSingle>\\?\n|\\?$))`,
);
const WORD = /(?<word>[\p{L}_][\p{L}\p{N}_-]*)(?<colon>[ \t]*:)?/u;
const PIECES = new RegExp(
  [COMMENT, PLAIN_STRING, CURLY_STRING, SINGLE_STRING, WORD, /(?<sign>[^ -~\t\n])/]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/** Straightening is slow, and nobody types a longer file. That one may still have comments and trailing commas. */
const MAX_TYPED_LENGTH = 200_000;

const CAUSES = {
  CommaExpected: "comma",
  ColonExpected: "colon",
  PropertyNameExpected: "name",
  ValueExpected: "value",
  CloseBraceExpected: "brace",
  CloseBracketExpected: "bracket",
  EndOfFileExpected: "ended",
  UnexpectedEndOfString: "quote",
  UnexpectedEndOfComment: "comment",
  InvalidEscapeCharacter: "backslash",
  InvalidUnicode: "backslash",
  InvalidCharacter: "control",
} as const;

/** JSON as people write it: with comments, trailing commas, and the quotes and spaces of a word processor. */
export function readJson(text: string): Json {
  try {
    // `trim` also drops a byte order mark.
    return { ok: true, data: JSON.parse(text.trim()) };
  } catch {
    const [, fault] = OTHER_FILES.find(([start]) => start.test(text.trimStart())) ?? [];
    return fault ? { ok: false, fault: { code: "file", fault } } : parseLoosely(straighten(text));
  }
}

/** Every line keeps its number. */
function straighten(text: string): string {
  const lines = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  if (lines.length > MAX_TYPED_LENGTH) return lines;
  return lines
    .replace(/^([^\S\n]*)```(?:json[c5]?)?|```(?=\s*$)/gm, "$1")
    .replace(PIECES, (piece, ...rest) => straightenPiece(piece, rest.at(-1)));
}

function straightenPiece(piece: string, parts: Record<string, string | undefined>): string {
  const { double, single, open, openSingle, word, colon, sign } = parts;
  if ((open ?? openSingle) !== undefined) return `"${piece.slice(1)}`;
  if (double !== undefined) return `"${double}"`;
  if (single !== undefined)
    return `"${single.replace(/\\.|"/g, (one) => ({ '"': '\\"', "\\'": "'" })[one] ?? one)}"`;
  if (word && colon) return `"${word}":`;
  if (word) return /^(true|false|null)$/i.test(word) ? word.toLowerCase() : word;
  if (!sign) return piece;
  return /[\s\p{Cf}\p{Cc}]/u.test(sign) ? " " : sign.normalize("NFKC").replace(/[−–]/, "-");
}

function parseLoosely(text: string): Json {
  const options = { allowTrailingComma: true, allowEmptyContent: true };
  // What is thrown without a fault is the parser running out of stack.
  let fault: JsonFault = { code: "file", fault: "tooDeep" };
  try {
    // Stopped at the first fault, as the parser would go on to list a megabyte of them.
    const onError = (error: ParseError["error"], offset: number, length: number): never => {
      fault = syntaxFault({ error, offset, length }, text);
      throw new SyntaxError();
    };
    visit(text, { onError }, options);
    const tree = parseTree(text, [], options);
    return tree
      ? { ok: true, data: getNodeValue(tree) }
      : { ok: false, fault: { code: "file", fault: "empty" } };
  } catch {
    return { ok: false, fault };
  }
}

function syntaxFault({ error, offset, length }: ParseError, text: string): JsonFault {
  const found = text.slice(offset, offset + Math.min(length, 24)).trim();
  const line = (found ? text.slice(0, offset) : text.trimEnd()).split("\n").length;
  const known: Partial<Record<string, SyntaxCause>> = CAUSES;
  const cause = found ? (known[printParseErrorCode(error)] ?? "unreadable") : "cutOff";
  return { code: "syntax", cause, line, found };
}
