import type { Event } from "../game/event.ts";
import { oneLine } from "../language/strings.ts";
import { describeRemix } from "./events.ts";
import { capitalize, escapeText } from "./format.ts";
import type { Names } from "./names.ts";
import { visibleName } from "./names.ts";
import type { WhenOf } from "./when.ts";

// After an uncertain send, a post is looked for by how it starts. What that relies on is here, beside the wording.

function remixMark(remix: number): string {
  return `**Remix #${remix}**`;
}

/** Released wordings must keep matching: their posts may still be waiting after an upgrade. */
const REMIX_MARK = /^\*\*Remix #\d+\*\*/;

/** The start of a remix's post, which every plainer form of it keeps. Other posts have none. */
export function markIn(text: string): string | undefined {
  return REMIX_MARK.exec(text)?.[0];
}

export function remixLines(
  remix: number,
  player: string,
  events: readonly Event[],
  names: Names,
  whenOf?: WhenOf,
): string[] {
  return [
    `${remixMark(remix)} · **${names(player)}**`,
    ...describeRemix(events, names, whenOf).map((phrase) => `• ${capitalize(phrase)}`),
  ];
}

/** It lacks the mark, which now belongs to the remix that takes the number. */
export function cancelledLine(remix: number, player: string, names: Names): string {
  return `❌ ~~#${remix} · ${names(player)}~~ cancelled`;
}

export function pinHeading(title: string): string {
  return `## ${escapeText(title)}`;
}

/** How the pinned board of a running season starts. */
export function livePinMark(title: string): string {
  return `${pinHeading(title)}\nLive board`;
}

export function credit({ id, name }: { id: string; name: string }): string {
  return `🛡️ **${escapeText(visibleName(name, id))}**`;
}

/** To follow a sentence. */
export function describeReason(reason: string | undefined): string {
  return reason && oneLine(reason) ? ` Reason: ${escapeText(reason)}` : "";
}

export function describeChannels(season: { boardChannelId: string; newsChannelId: string }): string {
  return `The board is in <#${season.boardChannelId}>, and news in <#${season.newsChannelId}>.`;
}
