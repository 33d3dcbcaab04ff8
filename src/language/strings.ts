// Making someone's own text fit to show.

/** At most `length` UTF-16 units, never cut inside a character. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Letters and symbols that are drawn as a space. */
const BLANKS = /[\p{Cc}\s\u115f\u1160\u2800\u3164\uffa0\u{1d159}]+/gu;
const INK = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{Mn}\p{Me}]/u;

/**
 * Someone's text on one line, without the control and direction marks that could disturb what follows.
 * It is empty if none of it would show.
 */
export function oneLine(text: string): string {
  const line = text
    .replace(/[\p{Bidi_Control}\u200b\ufeff]/gu, "")
    .replace(BLANKS, " ")
    .trim();
  return INK.test(line) ? line : "";
}

const RIGHT_TO_LEFT =
  "\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}";
const RIGHT_TO_LEFT_RUN = new RegExp(`[${RIGHT_TO_LEFT}](?:[ '.\\u200c\\u200d-]*[${RIGHT_TO_LEFT}])*`, "gu");

/** Keeps each run of Hebrew or Arabic in a left-to-right line from swapping places with the numbers beside it. */
export function isolateRuns(text: string): string {
  return text.replace(RIGHT_TO_LEFT_RUN, "\u2068$&\u2069");
}

/** Text that is mostly right to left is isolated whole, so that its own numbers and brackets keep their order. */
export function isolate(text: string): string {
  const others = text.replace(RIGHT_TO_LEFT_RUN, "");
  if (others === text) return text;
  const mostly = text.length - others.length > others.replace(/\P{L}/gu, "").length;
  return mostly ? `\u2068${text}\u2069` : isolateRuns(text);
}

/** A title as the start of a file's name. It is empty if the title has no letter or digit. */
export function fileStem(title: string): string {
  return title
    .normalize()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .slice(0, 60)
    .replace(/^-|[\ud800-\udbff-]$/g, "");
}
