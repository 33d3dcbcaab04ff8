import { ComponentType, InteractionType, PermissionFlagsBits, PermissionsBitField } from "discord.js";
import type { Channel } from "./channel.ts";
import { nextId } from "./ids.ts";
import { type Delivery, Interaction, type Reply, type Suggestions } from "./interaction.ts";
import { Invocation, type OptionValues } from "./invocation.ts";
import { Message, type User } from "./message.ts";
import type { Role, Server } from "./server.ts";

const BASIC_PERMISSIONS = PermissionsBitField.resolve([
  "ViewChannel",
  "SendMessages",
  "UseApplicationCommands",
]);

export interface MemberOptions {
  /** Has Manage Server. */
  manager?: boolean;
  roles?: Role[];
  bot?: boolean;
  /** To be the same person as a member of another server. */
  id?: string;
  /** The language of their Discord. */
  locale?: string;
}

/** A reply stays as it was when it arrived, so pressing on an old one is a stale click. */
type Shown = Reply | Message;

export function membership(roles: Role[]): object {
  return { roles: roles.map((role) => role.id), joined_at: new Date(0).toISOString(), flags: 0 };
}

/** A person in a server. Each action resolves to the bot's answer, or rejects with `NoAnswer`. */
export class Member {
  readonly id: string;
  manager: boolean;
  roles: Role[];
  locale: string;
  /** When their timeout ends. Only a look-up tells the bot of it. */
  timeoutEnd: Date | undefined;
  /** Where they type commands. */
  channel: Channel;
  readonly #server: Server;
  readonly #bot: boolean;

  constructor(
    server: Server,
    public name: string,
    { manager = false, roles = [], bot = false, id = nextId(), locale = "en-US" }: MemberOptions,
  ) {
    this.id = id;
    this.manager = manager;
    this.roles = roles;
    this.locale = locale;
    this.channel = server.general;
    this.#server = server;
    this.#bot = bot;
  }

  /** `run("season start", { name: "Winter", channel: server.general })`. A file is `{ name, data }`. */
  async run(command: string, options: OptionValues = {}, delivery: Delivery = {}): Promise<Reply> {
    const data = this.#type(command).submitted(options);
    return new Interaction(this, this.channel, InteractionType.ApplicationCommand, data, delivery).reply();
  }

  async autocomplete(
    command: string,
    option: string,
    typed = "",
    others: OptionValues = {},
  ): Promise<Suggestions> {
    const data = this.#type(command).halfTyped(option, typed, others);
    const type = InteractionType.ApplicationCommandAutocomplete;
    return new Interaction(this, this.channel, type, data, {}).suggestions();
  }

  async press(shown: Shown, label: string | RegExp, delivery: Delivery = {}): Promise<Reply> {
    const button = shown.buttons.find((each) => matches(each.label, label));
    if (!button?.custom_id || button.disabled) {
      const labels = shown.buttons.filter((each) => !each.disabled).map((each) => each.label);
      throw new Error(`No button ${label} to press, only [${labels.join(", ")}], under: ${shown.text}`);
    }
    return this.pressId(shown, button.custom_id, delivery);
  }

  /** Any id at all, also one that the message never had. */
  async pressId(shown: Shown, customId: string, delivery: Delivery = {}): Promise<Reply> {
    return this.#use(shown, { component_type: ComponentType.Button, custom_id: customId }, delivery);
  }

  /** Picks the first option with this label or value, in any of the message's menus. */
  async pick(shown: Shown, choice: string | RegExp, delivery: Delivery = {}): Promise<Reply> {
    const offered = shown.menus
      .filter((menu) => !menu.disabled)
      .flatMap((menu) => menu.options.map((option) => ({ ...option, menuId: menu.custom_id })));
    const option = offered.find(({ label, value }) => matches(label, choice) || value === choice);
    if (!option) {
      const labels = offered.map((each) => each.label);
      throw new Error(`No option ${choice} to pick, only [${labels.join(", ")}], under: ${shown.text}`);
    }
    return this.pickId(shown, option.menuId, option.value, delivery);
  }

  async pickId(shown: Shown, customId: string, value: string, delivery: Delivery = {}): Promise<Reply> {
    const data = { component_type: ComponentType.StringSelect, custom_id: customId, values: [value] };
    return this.#use(shown, data, delivery);
  }

  /** Where a link button leads. The bot hears nothing of it. */
  link(shown: Shown, label: string | RegExp): string {
    const url = shown.buttons.find((each) => each.url && matches(each.label, label))?.url;
    if (!url) throw new Error(`No link button ${label} under: ${shown.text}`);
    return url;
  }

  /** The bot isn't told: that takes an intent which it doesn't ask for. */
  leave(): void {
    this.#server.members.delete(this.id);
  }

  /** The messages that made their phone ring, oldest first in each channel. */
  get notifications(): Message[] {
    const names = [this.id, "everyone", ...this.roles.map(({ id }) => id)];
    return [...this.#server.channels.values(), ...this.#server.threads]
      .flatMap((channel) => channel.messages)
      .filter(({ pinged }) => pinged.some((name) => names.includes(name)));
  }

  /** Chats, which pushes the bot's posts back in the history. */
  say(text: string, channel = this.channel): Message {
    return new Message(channel, this.user).send({ content: text }, [], ["users"]);
  }

  get user(): User {
    const username = `user${this.id.slice(-6)}`;
    return {
      id: this.id,
      username,
      global_name: this.name,
      discriminator: "0",
      avatar: null,
      ...(this.#bot ? { bot: true } : this.#server.discord.network.optional({ bot: false })),
    };
  }

  payload(): object {
    const timeout = this.timeoutEnd && { communication_disabled_until: this.timeoutEnd.toISOString() };
    return {
      ...membership(this.#allRoles),
      ...this.#server.discord.network.optional({ nick: null }),
      ...timeout,
    };
  }

  /** Only an interaction says what a member may do. */
  interactionPayload(): object {
    return { ...this.payload(), permissions: String(this.#permissions) };
  }

  get #allRoles(): Role[] {
    return this.manager ? [...this.roles, this.#server.managerRole] : this.roles;
  }

  get #permissions(): bigint {
    const all = this.#allRoles.reduce((bits, role) => bits | role.permissions, BASIC_PERMISSIONS);
    return all & PermissionFlagsBits.Administrator ? PermissionsBitField.All : all;
  }

  #type(command: string): Invocation {
    const invocation = new Invocation(this.#server, command);
    const wanted = invocation.command.default_member_permissions;
    const needed = wanted ? BigInt(wanted) || PermissionFlagsBits.Administrator : 0n;
    if ((this.#permissions & needed) !== needed && !this.#server.commandsOpenToAll) {
      throw new Error(`Discord hides /${command} from ${this.name}, unless the server has commandsOpenToAll`);
    }
    return invocation;
  }

  #use(shown: Shown, data: object, delivery: Delivery): Promise<Reply> {
    const message = "message" in shown ? shown.message : shown;
    return new Interaction(
      this,
      message.channel,
      InteractionType.MessageComponent,
      data,
      delivery,
      message,
    ).reply();
  }
}

/** A label may go on with a remark, as in "Publish · 1 turn unused". */
function matches(text = "", wanted: string | RegExp): boolean {
  return typeof wanted === "string" ? `${text} · `.startsWith(`${wanted} · `) : text.search(wanted) >= 0;
}
