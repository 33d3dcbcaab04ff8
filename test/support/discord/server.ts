import { type ChannelType, type PermissionFlagsBits, PermissionsBitField } from "discord.js";
import { Channel } from "./channel.ts";
import { nextId, nextServerId } from "./ids.ts";
import { Member, type MemberOptions, membership } from "./member.ts";
import type { StandIn } from "./stand-in.ts";

export type Permission = keyof typeof PermissionFlagsBits;

const BOT_PERMISSIONS = PermissionsBitField.resolve([
  "ViewChannel",
  "SendMessages",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "PinMessages",
]);

export class Role {
  constructor(
    readonly name: string,
    public permissions = 0n,
    readonly id = nextId(),
  ) {}

  payload(): object {
    const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
    return {
      id: this.id,
      name: this.name,
      permissions: String(this.permissions),
      position: 0,
      colors,
      flags: 0,
    };
  }
}

export class Server {
  readonly id = nextServerId();
  readonly channels = new Map<string, Channel>();
  readonly members = new Map<string, Member>();
  readonly roles = new Map<string, Role>();
  readonly botRole = new Role("bot", BOT_PERMISSIONS);
  readonly general: Channel;
  uploadLimit = 10 * 1024 * 1024;
  /** As under Integrations: any member may run a command, whatever its `default_member_permissions`. */
  commandsOpenToAll = false;
  hasBot = false;
  available = true;
  readonly #discord: StandIn;

  constructor(
    discord: StandIn,
    readonly name: string,
  ) {
    this.#discord = discord;
    this.roles.set(this.id, new Role("@everyone", 0n, this.id)).set(this.botRole.id, this.botRole);
    this.general = this.addChannel("general");
  }

  get discord(): StandIn {
    return this.#discord;
  }

  addChannel(name: string, type?: ChannelType): Channel {
    const channel = new Channel(this, name, type);
    this.channels.set(channel.id, channel);
    this.#discord.channels.set(channel.id, channel);
    this.dispatch("CHANNEL_CREATE", channel.payload());
    return channel;
  }

  addRole(name: string, permissions: Permission[] = []): Role {
    const role = new Role(name, PermissionsBitField.resolve(permissions));
    this.roles.set(role.id, role);
    this.dispatch("GUILD_ROLE_CREATE", { guild_id: this.id, role: role.payload() });
    return role;
  }

  addMember(name: string, options: MemberOptions = {}): Member {
    const member = new Member(this, name, options);
    this.members.set(member.id, member);
    return member;
  }

  /** Takes permissions from the bot's role, and so in every channel. */
  deny(...permissions: Permission[]): void {
    this.#setBotPermissions(this.botRole.permissions & ~PermissionsBitField.resolve(permissions));
  }

  allow(...permissions: Permission[]): void {
    this.#setBotPermissions(this.botRole.permissions | PermissionsBitField.resolve(permissions));
  }

  #setBotPermissions(permissions: bigint): void {
    this.botRole.permissions = permissions;
    this.dispatch("GUILD_ROLE_UPDATE", { guild_id: this.id, role: this.botRole.payload() });
  }

  addBot(): void {
    this.hasBot = true;
    this.dispatch("GUILD_CREATE", this.payload());
  }

  removeBot(): void {
    this.dispatch("GUILD_DELETE", { id: this.id });
    this.hasBot = false;
  }

  /** Until it ends, requests about this server's channels get 503. */
  startOutage(): void {
    this.dispatch("GUILD_DELETE", { id: this.id, unavailable: true });
    this.available = false;
  }

  endOutage(): void {
    this.available = true;
    this.dispatch("GUILD_CREATE", this.payload());
  }

  dispatch(event: string, data: object): void {
    if (this.hasBot && this.available) this.#discord.gateway.dispatch(this.id, event, data);
  }

  botMemberPayload(): object {
    return { ...membership([this.botRole]), user: this.#discord.bot };
  }

  /** With only the Guilds intent, the one member listed is the bot. */
  payload(): object {
    return {
      id: this.id,
      name: this.name,
      icon: null,
      owner_id: this.id,
      unavailable: false,
      joined_at: new Date(0).toISOString(),
      member_count: this.members.size + 1,
      preferred_locale: "en-US",
      features: [],
      emojis: [],
      stickers: [],
      threads: [],
      roles: [...this.roles.values()].map((role) => role.payload()),
      channels: [...this.channels.values()].map((channel) => channel.payload()),
      members: [this.botMemberPayload()],
    };
  }
}
