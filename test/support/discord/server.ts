import { type ChannelType, type PermissionFlagsBits, PermissionsBitField } from "discord.js";
import { Channel } from "./channel.ts";
import { nextId, nextServerId } from "./ids.ts";
import { Member, type MemberOptions, membership } from "./member.ts";
import type { StandIn } from "./stand-in.ts";
import type { Thread } from "./thread.ts";

export type Permission = keyof typeof PermissionFlagsBits;

const BOT_PERMISSIONS = PermissionsBitField.resolve([
  "ViewChannel",
  "SendMessages",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "PinMessages",
  "CreatePublicThreads",
  "SendMessagesInThreads",
]);

/** A higher `position` outranks a lower one. A `managed` role belongs to a bot, and can't be given. */
export interface RoleOptions {
  position?: number;
  managed?: boolean;
  id?: string;
}

export class Role {
  readonly id: string;
  readonly position: number;
  readonly managed: boolean;

  constructor(
    readonly name: string,
    public permissions = 0n,
    { position = 1, managed = false, id = nextId() }: RoleOptions = {},
  ) {
    Object.assign(this, { id, position, managed });
  }

  payload(): object {
    const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
    return {
      id: this.id,
      name: this.name,
      permissions: String(this.permissions),
      position: this.position,
      managed: this.managed,
      colors,
      flags: 0,
    };
  }
}

export class Server {
  readonly id = nextServerId();
  readonly channels = new Map<string, Channel>();
  /** Oldest first, without the deleted ones. */
  threads: Thread[] = [];
  maxActiveThreads = 1000;
  readonly members = new Map<string, Member>();
  readonly roles = new Map<string, Role>();
  readonly botRole = new Role("bot", BOT_PERMISSIONS, { position: 10, managed: true });
  /** Held by the members who are a `manager`. */
  readonly managerRole = new Role("managers", PermissionsBitField.resolve("ManageGuild"), { position: 5 });
  readonly general: Channel;
  uploadLimit = 20 * 1024 * 1024;
  /** As under Integrations: any member may run a command, whatever its `default_member_permissions`. */
  commandsOpenToAll = false;
  /** Discord's own penalty: any file is refused with 400001. */
  uploadsLimited = false;
  hasBot = false;
  available = true;
  outageAnnounced = true;
  botTimeoutEnd = 0;
  #ownerId = this.id;
  readonly #discord: StandIn;

  constructor(
    discord: StandIn,
    readonly name: string,
  ) {
    this.#discord = discord;
    const everyone = new Role("@everyone", PermissionsBitField.resolve("ViewChannel"), {
      position: 0,
      id: this.id,
    });
    for (const role of [everyone, this.botRole, this.managerRole]) this.roles.set(role.id, role);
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

  /** At position 1 unless told. The bot's role is at 10. */
  addRole(name: string, permissions: Permission[] = [], options: RoleOptions = {}): Role {
    const role = new Role(name, PermissionsBitField.resolve(permissions), options);
    this.roles.set(role.id, role);
    this.dispatch("GUILD_ROLE_CREATE", { guild_id: this.id, role: role.payload() });
    return role;
  }

  deleteRole(role: Role): void {
    this.roles.delete(role.id);
    for (const member of this.members.values()) member.roles = member.roles.filter((each) => each !== role);
    this.dispatch("GUILD_ROLE_DELETE", { guild_id: this.id, role_id: role.id });
  }

  makeOwner(member: Member): void {
    this.#ownerId = member.id;
    this.dispatch("GUILD_UPDATE", { id: this.id, name: this.name, owner_id: member.id });
  }

  /** No event tells of a timeout that runs out. 0 removes one. */
  timeOutBot(ms: number): void {
    this.botTimeoutEnd = ms && Date.now() + ms;
    const member = { communication_disabled_until: null, ...this.botMemberPayload() };
    this.dispatch("GUILD_MEMBER_UPDATE", { guild_id: this.id, ...member });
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
    // The bot has @everyone's permissions too.
    const everyone = this.roles.get(this.id) as Role;
    everyone.permissions = permissions & PermissionsBitField.resolve("ViewChannel");
    this.dispatch("GUILD_ROLE_UPDATE", { guild_id: this.id, role: everyone.payload() });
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

  /** Until it ends, requests about this server's channels get 503. A bot that logs in may hear nothing of it. */
  startOutage({ announcedAtLogin = true } = {}): void {
    this.outageAnnounced = announcedAtLogin;
    this.dispatch("GUILD_DELETE", { id: this.id, unavailable: true });
    this.available = false;
  }

  endOutage(): void {
    this.available = true;
    this.dispatch("GUILD_CREATE", this.payload());
  }

  dispatch(event: string, data: object): void {
    const heard = this.hasBot || event === "INTERACTION_CREATE";
    if (heard && this.available) this.#discord.gateway.dispatch(this.id, event, data);
  }

  botMemberPayload(): object {
    const timeout = this.botTimeoutEnd && {
      communication_disabled_until: new Date(this.botTimeoutEnd).toISOString(),
    };
    return { ...membership([this.botRole]), ...timeout, user: this.#discord.bot };
  }

  /** With only the Guilds intent, the one member listed is the bot. */
  payload(): object {
    return {
      id: this.id,
      name: this.name,
      icon: null,
      owner_id: this.#ownerId,
      ...this.#discord.network.optional({ unavailable: false, stickers: [] }),
      joined_at: new Date(0).toISOString(),
      member_count: this.members.size + 1,
      preferred_locale: "en-US",
      features: [],
      emojis: [],
      threads: this.threads.filter(({ archived }) => !archived).map((thread) => thread.payload()),
      roles: [...this.roles.values()].map((role) => role.payload()),
      channels: [...this.channels.values()].map((channel) => channel.payload()),
      members: [this.botMemberPayload()],
    };
  }
}
