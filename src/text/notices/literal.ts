import type { Span, Style, Text } from "../../language/text.ts";
import { type Cast, isDiscordUser } from "./cast.ts";

/** A span, or a person whose name is looked up. */
export type LiteralSpan =
  | Span
  | { player: string }
  | { mention: string }
  | { moderator: string }
  | { style: Style; inner: readonly LiteralSpan[] };

/** What 1.0.0 or 1.1.0 stored as English sentences. */
export interface Literal {
  code: "literal";
  lines: readonly (readonly LiteralSpan[])[];
  /** Players whom its words may call by a nickname that is no longer known. Forgetting one deletes the headline. */
  unmatched?: readonly string[];
}

function spanOf(span: LiteralSpan, cast: Cast): Span {
  if ("player" in span) return { own: cast.names(span.player) };
  if ("moderator" in span) return { own: cast.moderator(span.moderator) };
  if ("mention" in span)
    return isDiscordUser(span.mention)
      ? { refer: "user", id: span.mention }
      : { own: cast.names(span.mention) };
  if ("inner" in span) return { style: span.style, spans: span.inner.map((each) => spanOf(each, cast)) };
  return span;
}

export function wordLiteral({ lines }: Literal, cast: Cast): Text[] {
  return lines.map((line) => (line.length > 0 ? { spans: line.map((span) => spanOf(span, cast)) } : ""));
}
