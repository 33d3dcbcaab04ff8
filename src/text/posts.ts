import type { Event } from "../game/event.ts";
import type { Settings } from "../game/settings.ts";
import { oneLine, shorten } from "../language/strings.ts";
import { bullet, channelMention, roleMention, say, sentences, type Text } from "../language/text.ts";
import { listRemix } from "./events.ts";
import type { Names } from "./names.ts";
import { describeModeration } from "./rulings.ts";
import { describePace } from "./settings.ts";
import type { WhenOf } from "./when.ts";

// What both a post and the reply to its command say.

export function remixLines(
  remix: number,
  player: string,
  events: readonly Event[],
  names: Names,
  whenOf?: WhenOf,
): Text[] {
  return [
    say("posts.remix", { remix, player: names(player) }),
    ...listRemix(events, names, whenOf).map(bullet),
  ];
}

/** What wording needs of an entry of the log. */
export interface EntryFacts {
  at: number;
  remix: number;
  remixer: string | null;
  line: string;
  events: readonly Event[];
}

const LIST_LENGTH = 1500;
/** What a listed remix takes beside its number, its player and its moves. */
const LINE_TRIMMINGS = 12;

/** A line each, short enough that all fit one message. A remix's moves are as `/season edit` takes them. */
export function listEntries(entries: readonly EntryFacts[], names: Names): Text[] {
  const room = Math.floor(LIST_LENGTH / entries.length) - LINE_TRIMMINGS;
  return entries.map(({ remixer, remix, line, events }) => {
    if (remixer === null) return bullet(describeModeration(events, names));
    const player = names(remixer);
    const length = Math.max(12, room - String(remix).length - player.length);
    return say("posts.undo.remix", { remix, player, moves: shorten(line.slice(remixer.length + 2), length) });
  });
}

/** What an undo changed beside the entries that it cancelled. */
export interface Undone {
  /** The latest that is left. */
  remix: number;
  unqueued: boolean;
  reopened: boolean;
  lostEndDate: boolean;
}

export function describeUndone({ remix, unqueued, reopened, lostEndDate }: Undone): Text[] {
  return [
    say("posts.undo.back", { remix }),
    ...(unqueued ? [say("posts.undo.drafts")] : []),
    ...(reopened ? [say("posts.undo.paused")] : []),
    ...(lostEndDate ? [say("posts.undo.noEnd")] : []),
  ];
}

export function describeReason(reason: string | undefined): Text | undefined {
  return reason && oneLine(reason) ? say("posts.reason", { reason }) : undefined;
}

export interface ChannelIds {
  boardChannelId: string;
  newsChannelId: string;
}

export function describeChannels({ boardChannelId, newsChannelId }: ChannelIds): Text {
  return say("posts.channels", {
    board: channelMention(boardChannelId),
    news: channelMention(newsChannelId),
  });
}

export interface RoleIds {
  joinRoleId: string | null;
  winnerRoleId: string | null;
  grantRoleId: string | null;
  moderatorRoleId: string | null;
}

export function describeModerators({ moderatorRoleId }: RoleIds): Text {
  return moderatorRoleId
    ? say("overview.moderatorRole", { role: roleMention(moderatorRoleId) })
    : say("overview.moderators");
}

export function describeRoles(roles: RoleIds): Text {
  const grant = roles.grantRoleId && roleMention(roles.grantRoleId);
  return sentences(describeWayIn(roles), grant ? say("posts.roles.grant", { grant }) : undefined);
}

function describeWayIn({ joinRoleId, winnerRoleId }: RoleIds): Text {
  const winner = winnerRoleId && roleMention(winnerRoleId);
  if (!joinRoleId) return winner ? say("posts.roles.openWinner", { winner }) : say("posts.roles.open");
  const join = roleMention(joinRoleId);
  return winner ? say("posts.roles.joinWinner", { join, winner }) : say("posts.roles.join", { join });
}

/** The names that stand for several settings. */
export type PresetName = "pace" | "rules";

/** To follow a colon. */
export function describePreset(name: PresetName, settings: Settings): Text {
  if (name === "pace") return describePace(settings);
  if (!settings.rejoin) return say("posts.preset.original");
  const { "bolt.reach": reach, reload, mercy, "freeze.hours": freeze } = settings;
  const rules = say("posts.preset.fair", { reach, reload, mercy, freeze });
  return settings["truce.hours"] > 0 ? say("truce.preset", { rules }) : rules;
}
