import { ChannelType } from "discord.js";
import * as z from "zod";
import { Channel } from "./channel.ts";
import { ApiError, parseBody } from "./errors.ts";

const threadBody = z.object({
  name: z.string().min(1).max(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).default(4320),
});

function checkRoom({ threads, maxActiveThreads }: Channel["server"]): void {
  if (threads.filter(({ archived }) => !archived).length >= maxActiveThreads)
    throw new ApiError("tooManyThreads");
}

/** A public thread. It has the id of the message that it started from, and its parent's permissions. */
export class Thread extends Channel {
  archived = false;
  locked = false;

  static open(parent: Channel, messageId: string, body: unknown): Thread {
    const { server } = parent;
    const { name, auto_archive_duration } = parseBody(threadBody, body);
    if (parent instanceof Thread) throw new ApiError("wrongChannelType");
    parent.require("CreatePublicThreads");
    const { id } = parent.find(messageId);
    if (server.discord.channels.has(id)) throw new ApiError("threadExists");
    checkRoom(server);
    const thread = new Thread(parent, name, id, auto_archive_duration);
    server.threads.push(thread);
    server.discord.channels.set(id, thread);
    server.dispatch("THREAD_CREATE", { ...thread.payload(), newly_created: true });
    return thread;
  }

  private constructor(
    readonly parent: Channel,
    name: string,
    id: string,
    readonly idleMinutes: number,
  ) {
    super(parent.server, name, ChannelType.PublicThread, id);
  }

  /** As Discord does when it is idle, or a moderator, who may lock it too. */
  archive({ locked = false } = {}): void {
    this.#update(true, locked);
  }

  unlock(): void {
    this.#update(this.archived, false);
  }

  #update(archived: boolean, locked: boolean): void {
    Object.assign(this, { archived, locked });
    this.server.dispatch("THREAD_UPDATE", this.payload());
  }

  /** Sending reopens an archived thread. */
  override admitPost(): void {
    this.require("SendMessagesInThreads");
    if (this.locked) throw new ApiError("threadLocked");
    if (!this.archived) return;
    checkRoom(this.server);
    this.#update(false, false);
  }

  override admitEdit(): void {
    if (this.archived) throw new ApiError("threadArchived");
  }

  override delete(): void {
    this.forget();
    const { id, type, parent, server } = this;
    server.dispatch("THREAD_DELETE", { id, type, parent_id: parent.id, guild_id: server.id });
  }

  /** It goes with no event of its own, as when its parent is deleted. */
  forget(): void {
    this.server.threads = this.server.threads.filter((thread) => thread !== this);
    this.server.discord.channels.delete(this.id);
  }

  override get botPermissions(): bigint {
    return this.parent.botPermissions;
  }

  override payload(): object {
    const { id, type, name, archived, locked, server } = this;
    const archiving = {
      auto_archive_duration: this.idleMinutes,
      archive_timestamp: new Date(0).toISOString(),
    };
    return {
      ...{ id, type, name },
      guild_id: server.id,
      parent_id: this.parent.id,
      owner_id: server.discord.bot.id,
      thread_metadata: { archived, locked, ...archiving },
    };
  }
}
