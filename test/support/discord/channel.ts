import {
  ChannelType,
  MessageType,
  OverwriteType,
  PermissionFlagsBits,
  PermissionsBitField,
} from "discord.js";
import { ApiError } from "./errors.ts";
import { nextId } from "./ids.ts";
import type { Message } from "./message.ts";
import type { Permission, Server } from "./server.ts";
import { waitFor } from "./wait.ts";

const KEPT_IN_TIMEOUT = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.ReadMessageHistory;

export class Channel {
  readonly id: string;
  /** Matches the bot's posts here, for `faults`. */
  readonly postRoute: RegExp;
  readonly #all = new Map<string, Message>();
  readonly #server: Server;
  #denied = 0n;
  #hiddenFrom: string[] = [];

  constructor(
    server: Server,
    readonly name: string,
    readonly type = ChannelType.GuildText,
    id = nextId(),
  ) {
    this.id = id;
    this.postRoute = new RegExp(`^POST /channels/${id}/messages$`);
    this.#server = server;
  }

  get server(): Server {
    return this.#server;
  }

  /** What everyone sees, oldest first, with Discord's own notices of pins. */
  get history(): Message[] {
    return [...this.#all.values()].filter((message) => !message.deleted && !message.ephemeral);
  }

  /** The history without those notices. */
  get messages(): Message[] {
    return this.history.filter((message) => message.type !== MessageType.ChannelPinnedMessage);
  }

  get pins(): Message[] {
    return this.history.filter((message) => message.pinned);
  }

  matching(pattern: string | RegExp): Message[] {
    return this.messages.filter(({ text }) =>
      typeof pattern === "string" ? text.includes(pattern) : text.search(pattern) >= 0,
    );
  }

  waitForMessage(pattern: string | RegExp, timeoutMs?: number): Promise<Message> {
    return waitFor(() => this.matching(pattern)[0], `${pattern} in #${this.name}`, timeoutMs);
  }

  /** Takes permissions from the bot here, by an overwrite. */
  deny(...permissions: Permission[]): void {
    this.#denied |= PermissionsBitField.resolve(permissions);
    this.#update();
  }

  allow(...permissions: Permission[]): void {
    this.#denied &= ~PermissionsBitField.resolve(permissions);
    this.#update();
  }

  /** By an overwrite for each. With nobody, everyone sees it again. */
  hideFrom(...members: { id: string }[]): void {
    this.#hiddenFrom = members.map(({ id }) => id);
    this.#update();
  }

  #update(): void {
    this.#server.dispatch("CHANNEL_UPDATE", { permission_overwrites: [], ...this.payload() });
  }

  delete(): void {
    for (const thread of this.#server.threads) if (thread.parent === this) thread.forget();
    this.#server.channels.delete(this.id);
    this.#server.discord.channels.delete(this.id);
    this.#server.dispatch("CHANNEL_DELETE", this.payload());
  }

  get botPermissions(): bigint {
    const granted = this.#server.botRole.permissions & ~this.#denied;
    return this.#server.botTimeoutEnd > Date.now() ? granted & KEPT_IN_TIMEOUT : granted;
  }

  botMay(permission: Permission): boolean {
    return (this.botPermissions & PermissionFlagsBits[permission]) !== 0n;
  }

  require(permission: Permission): void {
    if (!this.botMay(permission)) throw new ApiError("missingPermissions", permission);
  }

  /** Throws if the bot may not post here. */
  admitPost(): void {
    this.require("SendMessages");
  }

  /** Throws if no message here can be edited. */
  admitEdit(): void {}

  add(message: Message): void {
    this.#all.set(message.id, message);
  }

  /** As the channel routes find it: an ephemeral message is out of their reach. */
  find(id: string): Message {
    const message = this.#all.get(id);
    if (!message || message.deleted || message.ephemeral) throw new ApiError("unknownMessage");
    return message;
  }

  payload(): object {
    const { id, discord } = this.#server;
    const overwrite = {
      id: discord.bot.id,
      type: OverwriteType.Member,
      allow: "0",
      deny: String(this.#denied),
    };
    const overwrites = [
      ...(this.#denied ? [overwrite] : []),
      ...this.#hiddenFrom.map((id) => ({ ...overwrite, id, deny: String(PermissionFlagsBits.ViewChannel) })),
    ];
    return {
      id: this.id,
      type: this.type,
      guild_id: id,
      name: this.name,
      ...discord.network.optional({ position: 0, parent_id: null, permission_overwrites: [] }),
      ...(overwrites.length > 0 && { permission_overwrites: overwrites }),
    };
  }
}
