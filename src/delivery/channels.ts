import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import type { Attachment, Outgoing } from "../language/message.ts";
import type { Painter } from "../render/painter.ts";
import type { Countdowns } from "../runtime/countdowns.ts";
import type { Jobs } from "../runtime/jobs.ts";
import type { Seasons } from "../season/view.ts";
import type { Season } from "../store/seasons.ts";
import type { Closed, Obstacle, Permission, RoleObstacle, ThreadRefusal } from "../text/obstacles.ts";
import type { ArchiveCap } from "./archive-cap.ts";

/** Without these the bot can't post a remix. Without the others it carries on, unpinned or at the risk of a doubled post. */
const NEEDED_PERMISSIONS = [
  "View Channel",
  "Send Messages",
  "Attach Files",
  "Create Public Threads",
  "Send Messages in Threads",
] as const;

/** Discord's upload limit in a server without boosts. */
export const DEFAULT_UPLOAD_LIMIT = 20 * 2 ** 20;
/** What it was until September 2026, for a server that refuses more. */
export const OLD_UPLOAD_LIMIT = 10 * 2 ** 20;

export interface ServerMember {
  name: string;
  roleIds: readonly string[];
  managesServer: boolean;
  /** It may be past. */
  timeoutEndsAt?: number;
  /** They can't see the channel that was asked about. */
  isShutOut?: boolean;
}

export interface Members {
  /** Asks Discord, and throws if it can't say. Undefined for someone who isn't in the server. */
  member(guildId: string, userId: string, channelId?: string): Promise<ServerMember | undefined>;
  /** Why the bot may not give a role on this person's behalf. It asks no network. */
  roleObstacle(
    guildId: string,
    roleId: string,
    giver: { id: string; roleIds: readonly string[] },
  ): RoleObstacle | undefined;
  /** A member who has left is no error. */
  setRole(guildId: string, userId: string, roleId: string, held: boolean): Promise<void>;
}

export interface Threads {
  /** The thread takes the message's id. A message that has one already is no error. */
  openThread(
    channelId: string,
    messageId: string,
    name: string,
    idleMinutes: number,
  ): Promise<ThreadRefusal | undefined>;
  /** Only if Discord says so: an archived thread is not deleted. */
  isDeleted(threadId: string): Promise<boolean>;
}

/** Sending the same message again would be refused again, or its files never get through. */
export class RejectedPost extends Error {}

export class TooLarge extends RejectedPost {}

/** The server asks two-factor authentication of its moderators, and the bot's owner has none. */
export class NeedsTwoFactor extends RejectedPost {}

/** One of the bot's messages in a channel's history. */
export interface Posted {
  text: string;
  buttonIds: readonly string[];
}

/** Where public posts go: Discord, or the terminal. Any other error than `RejectedPost` is worth a retry. */
export interface Channels extends Members, Threads {
  /** The least time between two edits of a pinned board, in milliseconds. */
  readonly editGap: number;
  inviteLink(options?: { manageRoles: true }): string;
  /** What the bot may not do there, or with `use`, in threads that it would open there. It asks no network. */
  missing(guildId: string, channelId: string, use?: "threads"): readonly Permission[] | Closed;
  /** Gives the message's id. A nonce that was used in the last minutes gives the first message's. */
  send(channelId: string, message: Outgoing, nonce: string): Promise<string>;
  /** Looks for a recent post of the bot's that is later than the message `after`. */
  find(
    channelId: string,
    isIt: (post: Posted) => boolean,
    after: string | undefined,
  ): Promise<string | undefined>;
  exists(channelId: string, messageId: string): Promise<boolean>;
  edit(channelId: string, messageId: string, message: Outgoing): Promise<{ pinned: boolean } | "gone">;
  /** Keeps the files and buttons, and pings nobody. Here and in `remove`, a deleted message is no error. */
  editText(channelId: string, messageId: string, message: Pick<Outgoing, "text" | "locale">): Promise<void>;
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
  /** By lobby. One that rings wakes its lobby. */
  readonly lobbyClocks: Countdowns<number>;
  /** The web board makes it. Without this, a season ends with no replay. */
  readonly replayFile: ((app: Delivery, season: Season) => Promise<Attachment>) | undefined;
  readonly archiveCap: ArchiveCap;
  /** When this process last brought each season's pinned board up to date, by `performance.now`. */
  readonly pinEdits: Map<number, number>;
  /** What Discord said, by season, if it refused any of the pinned board's last update. A start updates each again. */
  readonly pinRefusals: Map<number, string>;
  /** Where players reach the live board, ending in a slash, if the host serves it. */
  readonly webUrl: string | undefined;
}

/** What stops the bot from posting in a channel. */
export function obstacle(
  channels: Channels,
  guildId: string,
  channelId: string,
  use?: "threads",
): Obstacle | undefined {
  const missing = channels.missing(guildId, channelId, use);
  if (missing === "gone") return { code: missing, channelId };
  if (missing === "not-installed") return { code: missing, inviteLink: channels.inviteLink() };
  if (typeof missing === "string") return { code: missing };
  const permissions = NEEDED_PERMISSIONS.filter((permission) => missing.includes(permission));
  return permissions.length > 0 ? { code: "lacks", channelId, permissions } : undefined;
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
  openThread: async () => "refused",
  isDeleted: async () => false,
  send: async () => randomUUID(),
  find: async () => undefined,
  exists: async () => true,
  edit: async () => ({ pinned: true }),
  editText: async () => undefined,
  setPinned: async () => undefined,
  remove: async () => undefined,
};
