import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import type { Attachment, Outgoing } from "../language/message.ts";
import type { Painter } from "../render/painter.ts";
import type { Jobs } from "../runtime/jobs.ts";
import type { Seasons } from "../season/view.ts";
import type { Season } from "../store/seasons.ts";
import type { ArchiveCap } from "./archive-cap.ts";

/** Without these the bot can't post a remix. */
const NEEDED_PERMISSIONS = ["View Channel", "Send Messages", "Attach Files"] as const;
/** Without these it carries on, unpinned or at the risk of a doubled post. */
const WANTED_PERMISSIONS = ["Read Message History", "Pin Messages"] as const;
export type Permission = (typeof NEEDED_PERMISSIONS | typeof WANTED_PERMISSIONS)[number];

/** Discord's upload limit in a server without boosts. */
export const DEFAULT_UPLOAD_LIMIT = 10 * 1024 * 1024;

/**
 * Why nothing can be posted in a channel. Only "gone" is for good: the server has no such text channel.
 * In an "outage" Discord has the server offline. A "not-installed" server has the commands without the bot.
 */
export type Closed = "gone" | "outage" | "timeout" | "not-installed";

/** A "managed" role is @everyone, or one that only Discord or another bot may give. */
export type RoleObstacle =
  "gone" | "managed" | "giver-lacks-permission" | "above-giver" | "bot-lacks-permission" | "above-bot";

export interface Member {
  name: string;
  roleIds: readonly string[];
  managesServer: boolean;
}

export interface Members {
  /** Asks Discord, and throws if it can't say. Undefined for someone who isn't in the server. */
  member(guildId: string, userId: string): Promise<Member | undefined>;
  /** Why the bot may not give a role on this person's behalf. It asks no network. */
  roleObstacle(
    guildId: string,
    roleId: string,
    giver: { id: string; roleIds: readonly string[] },
  ): RoleObstacle | undefined;
  /** A member who has left is no error. */
  setRole(guildId: string, userId: string, roleId: string, held: boolean): Promise<void>;
}

/** Sending the same message again would be refused again, or its files never get through. */
export class RejectedPost extends Error {}

/** Where public posts go: Discord, or the terminal. Any other error than `RejectedPost` is worth a retry. */
export interface Channels extends Members {
  /** The least time between two edits of a pinned board, in milliseconds. */
  readonly editGap: number;
  inviteLink(options?: { manageRoles: true }): string;
  /** What the bot may not do there. It asks no network. */
  missing(guildId: string, channelId: string): readonly Permission[] | Closed;
  /** Gives the message's id. A nonce that was used in the last minutes gives the first message's. */
  send(channelId: string, message: Outgoing, nonce: string): Promise<string>;
  /** Looks for a recent post of the bot's that starts with this text and is later than the message `after`. */
  find(channelId: string, text: string, after: string | undefined): Promise<string | undefined>;
  exists(channelId: string, messageId: string): Promise<boolean>;
  edit(channelId: string, messageId: string, message: Outgoing): Promise<{ pinned: boolean } | "gone">;
  /** Keeps the files and buttons, and pings nobody. Here and in `remove`, a deleted message is no error. */
  editText(channelId: string, messageId: string, text: string): Promise<void>;
  setPinned(channelId: string, messageId: string, pinned: boolean): Promise<void>;
  remove(channelId: string, messageId: string): Promise<void>;
}

/** What getting seasons' posts, pins and pictures out takes. */
export interface Delivery extends Seasons {
  readonly folder: string;
  readonly log: Logger;
  readonly channels: Channels;
  readonly painter: Painter;
  readonly jobs: Jobs;
  /** The web board makes it. Without this, a season ends with no replay. */
  readonly replayFile: ((app: Delivery, season: Season) => Promise<Attachment>) | undefined;
  readonly archiveCap: ArchiveCap | undefined;
  /** When this process last brought each season's pinned board up to date, by `performance.now`. */
  readonly pinEdits: Map<number, number>;
  /** Where players reach the live board, ending in a slash, if the host serves it. */
  readonly webUrl: string | undefined;
}

/** What stops the bot from posting in a channel, in words. */
export function obstacle(channels: Channels, guildId: string, channelId: string): string | undefined {
  const missing = channels.missing(guildId, channelId);
  if (missing === "gone") return `<#${channelId}> is gone, or isn't a text channel of this server`;
  if (missing === "outage") return "Discord has this server offline for now";
  if (missing === "timeout") return "I am in a timeout, which a moderator can remove";
  if (missing === "not-installed") {
    return `this server has my commands but not me, so a moderator must [add me](<${channels.inviteLink()}>)`;
  }
  const needed = NEEDED_PERMISSIONS.filter((permission) => missing.includes(permission));
  return needed.length > 0 ? `I lack ${needed.join(", ")} in <#${channelId}>` : undefined;
}

export function isAllowed(
  channels: Channels,
  guildId: string,
  channelId: string,
  permission: Permission,
): boolean {
  const missing = channels.missing(guildId, channelId);
  return typeof missing !== "string" && !missing.includes(permission);
}

/** For a game on this machine, which has no Discord: everything works, and goes nowhere. */
export const NOWHERE: Channels = {
  editGap: 0,
  inviteLink: () => "",
  member: async () => undefined,
  roleObstacle: () => "gone",
  setRole: async () => undefined,
  missing: () => [],
  send: async () => randomUUID(),
  find: async () => undefined,
  exists: async () => true,
  edit: async () => ({ pinned: true }),
  editText: async () => undefined,
  setPinned: async () => undefined,
  remove: async () => undefined,
};
