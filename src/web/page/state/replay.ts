import { say } from "../../../language/text.ts";
import type { Part, ReplayData } from "../../protocol.ts";
import { LOCALE } from "../words.tsx";
import { log, receive, setSource } from "./season.ts";

function unpack(data: string): Promise<Part> {
  const text = atob(data);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Shows the season that the file holds. */
export async function openReplay(json: string): Promise<void> {
  const { info, parts, news } = JSON.parse(json) as ReplayData;
  setSource({
    part: (key) => unpack(parts.find((part) => part.key === key)?.data ?? ""),
    news: async () => news[LOCALE] ?? [],
    failure: say("page.damagedReplay"),
  });
  await receive({ now: 0, info, parts });
  // The chart's samples leave every part unpacked and folded, so that the first jump is as quick as any.
  await log.samples();
}
