import { isolate, oneLine } from "../language/strings.ts";

export function count(amount: number, noun: string): string {
  const plural = noun.endsWith("x") ? `${noun}es` : noun.replace(/ry$/, "rie").concat("s");
  return `${amount.toLocaleString("en-US")} ${amount === 1 ? noun : plural}`;
}

const AND = new Intl.ListFormat("en-GB", { type: "conjunction" });
const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** "a, b and c". Past `most` items, the rest are counted. */
export function list(items: readonly string[], most = 8): string {
  if (items.length <= most) return AND.format(items);
  return AND.format([...items.slice(0, most - 1), `${items.length - most + 1} more`]);
}

export function either(items: readonly string[]): string {
  return OR.format(items);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Someone's text, made safe to put in a message: no Markdown, link, mention, direction or line of its own. */
export function escapeText(text: string): string {
  return isolate(
    oneLine(text)
      .replace(/[\\*_~`|<>[\]]|^[#+-]|\.(?<=^\d+\.)/g, "\\$&")
      .replace(/@|:(?=\/\/)|(?<=discord(?:app)?)\./gi, "$&\u200b"),
  );
}

/** Discord shows it in each reader's own time zone: as a date, or as "in 3 hours". */
export function timestamp(time: number, style: "date" | "relative" = "relative"): string {
  return `<t:${Math.ceil(time / 1000)}:${style === "date" ? "f" : "R"}>`;
}

/** A message's Markdown as plain text, for a terminal, a menu or JSON. */
export function stripMarkup(text: string): string {
  return text.replace(
    /\\([^\w\s]|_)|<t:(-?\d+):\w>|\*\*|`+|\u200b|^(?:#{1,3}|-#) /gm,
    (_, escaped?: string, seconds?: string) =>
      escaped ??
      (seconds ? new Date(Number(seconds) * 1000).toISOString().replace(/T(.{8}).*/, " $1 UTC") : ""),
  );
}

export function megabytes(bytes: number): string {
  return `${Number((bytes / 2 ** 20).toPrecision(2))} MB`;
}
