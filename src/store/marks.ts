import { createHash } from "node:crypto";
import type { PostMark } from "./post-schema.ts";

/** Discord trims a message's text. */
export function markOfText(text: string): PostMark {
  const kept = text.trim();
  return { length: kept.length, digest: createHash("sha256").update(kept).digest("base64url") };
}

export function bearsMark(text: string, { length, digest }: PostMark): boolean {
  return markOfText(text.slice(0, length)).digest === digest;
}
