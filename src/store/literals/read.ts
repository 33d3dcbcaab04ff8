import { markdown } from "../../language/markup.ts";
import { verbatim } from "../../language/text.ts";
import { ENGLISH } from "../../language/wording.ts";
import type { LiteralSpan } from "../../text/notices/literal.ts";
import { couldBeWording } from "./vocabulary.ts";

// The only reader of the bot's own Markdown: that of 1.0.0 and 1.1.0, which never changes.

/** Who the names in one season's sentences are. */
export interface People {
  title: string;
  /** Ids, by every name that a player is known to have had. */
  players: ReadonlyMap<string, string>;
  moderator(name: string): string;
}

const ISOLATES = /[\u2068\u2069]/g;

const CREDIT = /^(🛡️|📣) \*\*((?:\\.|[^*])+)\*\* (.*)$/su;
const REASON = /^(.*?\. Reason: )(.*)$/s;
const MARKUP = [
  /\*\*(?<bold>(?:\\.|[^*])+)\*\*/,
  /`(?<code>[^`]+)`/,
  /<t:(?<seconds>-?\d+):(?<format>[fR])>/,
  /<(?<sign>@&|@|#)(?<id>\d+)>/,
  /\[(?<label>[^\]]+)\]\(<(?<url>[^>]+)>\)/,
  /\\(?<escaped>.)/,
  /Unnamed player(?! \()/,
].map(({ source }) => source);

function unescaped(text: string): string {
  return text.replace(/\\(.)|[\u200b\u2068\u2069]/g, "$1");
}

/** Matches a name as it was written, with or without the marks that isolate it. */
function patternOf(name: string): string {
  const characters = [...markdown(name, ENGLISH).replace(ISOLATES, "")];
  const quoted = characters.map((each) => each.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&"));
  return `\\u2068?${quoted.join("[\\u2068\\u2069]?")}\\u2069?`;
}

/** A name that could be the bot's own word counts only where it is bold. */
function namePattern({ title, players }: People): string {
  const names = [...players.keys(), title].filter((name) => !couldBeWording(name));
  const patterns = names.sort((a, b) => b.length - a.length).map(patternOf);
  return `(?<![\\p{L}\\p{N}])(?<name>${patterns.join("|") || "(?!)"})(?![\\p{L}\\p{N}])`;
}

/** Gives the function that turns one stored line into spans. */
export function lineReader(people: People): (line: string) => LiteralSpan[] {
  const pattern = new RegExp([namePattern(people), ...MARKUP].join("|"), "gu");
  const named = (written: string): LiteralSpan | undefined => {
    const name = unescaped(written);
    const player = people.players.get(name);
    return player ? { player } : name === people.title ? { own: name } : undefined;
  };

  const spanOf = ({ 0: words, groups = {} }: RegExpMatchArray): LiteralSpan => {
    const { name, bold, code, seconds, format, sign, id = "", label = "", url, escaped } = groups;
    if (name) return named(name) ?? { own: unescaped(name) };
    if (bold) {
      const whole = named(bold);
      return { style: "b", inner: whole ? [whole] : read(bold) };
    }
    if (code) return { style: "code", spans: [{ words: code }] };
    if (seconds) return { time: Number(seconds) * 1000, as: format === "f" ? "date" : "relative" };
    if (sign) return sign === "@" ? { mention: id } : { refer: sign === "#" ? "channel" : "role", id };
    if (url) return { link: url, spans: [{ words: label }] };
    return escaped ? { own: escaped } : { words };
  };

  const read = (text: string): LiteralSpan[] => {
    const spans: LiteralSpan[] = [];
    let end = 0;
    for (const match of text.matchAll(pattern)) {
      if (match.index > end) spans.push({ words: text.slice(end, match.index) });
      spans.push(spanOf(match));
      end = match.index + match[0].length;
    }
    return end < text.length ? [...spans, { words: text.slice(end) }] : spans;
  };

  return (line) => {
    if (line.startsWith("-# ")) return [{ style: "small", inner: read(line.slice(3)) }];
    const [, icon, credit = "", rest = ""] = CREDIT.exec(line) ?? [];
    if (!icon) return read(line);
    const announced = icon === "📣";
    const moderator = people.moderator(unescaped(announced ? credit.slice(0, -1) : credit));
    const inner = announced ? [{ moderator }, { words: ":" }] : [{ moderator }];
    const start: LiteralSpan[] = [{ words: `${icon} ` }, { style: "b", inner }, { words: " " }];
    // A moderator's own words are not read.
    if (announced) return [...start, ...verbatim(rest).spans];
    const [, deed = rest, reason] = REASON.exec(rest) ?? [];
    return [...start, ...read(deed), ...(reason ? [{ own: unescaped(reason) }] : [])];
  };
}
