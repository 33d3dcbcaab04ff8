import { isolate, oneLine } from "./strings.ts";
import type { Span, Style, Text } from "./text.ts";
import { ENGLISH, type Locale, spansOf } from "./wording.ts";

const MARKDOWN: Record<Style, (inner: string) => string> = {
  b: (inner) => `**${inner}**`,
  i: (inner) => `*${inner}*`,
  s: (inner) => `~~${inner}~~`,
  code: (inner) => `\`${inner}\``,
  block: (inner) => `\`\`\`\n${inner}\n\`\`\``,
  small: (inner) => `-# ${inner}`,
  h2: (inner) => `## ${inner}`,
  h3: (inner) => `### ${inner}`,
  quote: (inner) => `> ${inner}`,
};

const SIGNS = { user: "@", role: "@&", channel: "#" };

/** Someone's text, made safe to put in a message: no Markdown, link, mention, direction or line of its own. */
function escapeText(text: string): string {
  return isolate(
    oneLine(text)
      .replace(/[\\*_~`|<>[\]]|^[#+-]|\.(?<=^\d+\.)/g, "\\$&")
      .replace(/@|:(?=\/\/)|(?<=discord(?:app)?)\./gi, "$&\u200b"),
  );
}

function markdownOf(span: Span): string {
  if ("words" in span) return span.words;
  if ("markdown" in span) return span.markdown;
  if ("own" in span) return escapeText(span.own);
  if ("time" in span) return `<t:${Math.ceil(span.time / 1000)}:${span.as === "date" ? "f" : "R"}>`;
  if ("refer" in span) return `<${SIGNS[span.refer]}${span.id}>`;
  if ("url" in span) return `<${span.url}>`;
  if ("link" in span) return `[${span.spans.map(markdownOf).join("")}](<${span.link}>)`;
  // Nothing can be escaped inside code, and only a backtick would end it.
  const isCode = span.style === "code" || span.style === "block";
  return MARKDOWN[span.style](
    isCode ? span.spans.map(plainOf).join("").replaceAll("`", "'") : span.spans.map(markdownOf).join(""),
  );
}

function plainOf(span: Span): string {
  if ("words" in span) return span.words;
  if ("markdown" in span) return span.markdown;
  if ("own" in span) return span.own;
  if ("time" in span)
    return new Date(Math.ceil(span.time / 1000) * 1000).toISOString().replace(/T(.{8}).*/, " $1 UTC");
  if ("refer" in span) return `${SIGNS[span.refer]}${span.id}`;
  if ("url" in span) return span.url;
  const inner = span.spans.map(plainOf).join("");
  return "link" in span ? `${inner} (${span.link})` : inner;
}

/** For the text of a Discord message. */
export function markdown(text: Text, locale: Locale): string {
  return spansOf(text, locale).map(markdownOf).join("");
}

/** For a label, a picture or a terminal. */
export function plain(text: Text, locale: Locale): string {
  return spansOf(text, locale).map(plainOf).join("");
}

/** For logs, the command line and the level editor. */
export function english(text: Text): string {
  return plain(text, ENGLISH);
}
