import { randomUUID } from "node:crypto";
import { InteractionType, MessageFlags, InteractionResponseType as Response } from "discord.js";
import * as z from "zod";
import type { Channel } from "./channel.ts";
import { choices } from "./command-rules.ts";
import { ApiError, parseBody } from "./errors.ts";
import type { Upload } from "./files.ts";
import { nextId } from "./ids.ts";
import type { Member } from "./member.ts";
import { Message } from "./message.ts";
import { type MessageBody, messageBody } from "./message-rules.ts";
import { PATIENCE_MS } from "./wait.ts";

const TOKEN_LIFE_MS = 15 * 60_000;
/** How long a deleted original waits for a follow-up before the deletion counts as the answer. */
const FOLLOW_UP_GRACE_MS = 2000;

export interface Delivery {
  /** The gateway sends the same interaction two times. */
  twice?: boolean;
  /** The token is dead from the start, or dies once the bot has acknowledged. */
  expire?: "at once" | "after acknowledging";
  /** How long to wait for the answer after a defer. */
  timeoutMs?: number;
}

/** The bot's answer as it was on arrival. `message` goes on changing. */
export interface Reply
  extends Pick<
    Message,
    "text" | "ephemeral" | "files" | "buttons" | "menus" | "pinged" | "silent" | "deleted"
  > {
  message: Message;
  /** Every follow-up to the interaction, later ones too. */
  followUps: Message[];
  ackMs: number;
  answerMs: number;
}

export interface Suggestions {
  choices: z.infer<typeof choices>;
  ackMs: number;
}

/** What a user sees as "The application did not respond", or as thinking without end. */
export class NoAnswer extends Error {}

const RESPONSES: Partial<Record<InteractionType, Response[]>> = {
  [InteractionType.ApplicationCommand]: [
    Response.ChannelMessageWithSource,
    Response.DeferredChannelMessageWithSource,
  ],
  [InteractionType.MessageComponent]: [
    Response.ChannelMessageWithSource,
    Response.DeferredChannelMessageWithSource,
    Response.DeferredMessageUpdate,
    Response.UpdateMessage,
  ],
  [InteractionType.ApplicationCommandAutocomplete]: [Response.ApplicationCommandAutocompleteResult],
};

const deferral = z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() });

/** One command or click, from the gateway event to the last use of its token. */
export class Interaction {
  readonly id = nextId();
  readonly token = randomUUID();
  readonly #followUps: Message[] = [];
  readonly #sentAt = performance.now();
  #ackMs: number | undefined;
  #original: Message | undefined;
  #timer: NodeJS.Timeout | undefined;
  #onReply: ((reply: Reply) => void) | undefined;
  #onSuggestions: ((suggestions: Suggestions) => void) | undefined;
  #onSilence: ((error: NoAnswer) => void) | undefined;

  constructor(
    private readonly member: Member,
    private readonly channel: Channel,
    private readonly type: InteractionType,
    private readonly data: object,
    private readonly delivery: Delivery,
    private readonly pressed?: Message,
  ) {}

  reply(): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#onReply = resolve;
      this.#deliver(reject);
    });
  }

  suggestions(): Promise<Suggestions> {
    return new Promise((resolve, reject) => {
      this.#onSuggestions = resolve;
      this.#deliver(reject);
    });
  }

  /** The first response. Returns the message that it made or changed. */
  acknowledge(body: unknown, uploads: Upload[]): Message | undefined {
    if (this.#ackMs !== undefined) throw new ApiError("alreadyAcknowledged");
    const ackMs = this.#age;
    if (this.delivery.expire === "at once" || ackMs > this.channel.server.discord.ackDeadlineMs) {
      this.#giveUp("the interaction had expired when the bot acknowledged it");
      throw new ApiError("unknownInteraction");
    }
    const response = z.object({ type: z.literal(RESPONSES[this.type] ?? []), data: z.unknown().optional() });
    const { type, data } = parseBody(response, body);
    if (type === Response.ApplicationCommandAutocompleteResult) {
      const suggestions = { ...parseBody(z.object({ choices }), data), ackMs };
      this.#onSuggestions?.(suggestions);
    } else {
      this.#original = this.#respond(type, data ?? {}, uploads);
    }
    this.#ackMs = ackMs;
    this.channel.server.discord.ackTimes.push(ackMs);
    this.stopWaiting();
    if (type === Response.DeferredChannelMessageWithSource || type === Response.DeferredMessageUpdate) {
      this.#after(this.delivery.timeoutMs ?? PATIENCE_MS, () =>
        this.#giveUp("the bot deferred and said no more"),
      );
    } else if (this.#original) {
      this.#answer(this.#original);
    }
    return this.#original;
  }

  followUp(body: MessageBody, uploads: Upload[]): Message {
    this.#checkToken();
    const original = this.#original;
    if (original && original.flags & MessageFlags.Loading && !original.deleted) {
      return this.#answer(original.edit(body, uploads));
    }
    const message = this.#newMessage(body.flags).send(body, uploads, ["users"]);
    this.#followUps.push(message);
    return this.#answer(message);
  }

  /** `id` is a follow-up's, or "@original". */
  find(id: string): Message {
    this.#checkToken();
    const all = [this.#original, ...this.#followUps];
    const message = id === "@original" ? this.#original : all.find((each) => each?.id === id);
    if (!message || message.deleted) throw new ApiError("unknownMessage");
    return message;
  }

  edit(id: string, body: MessageBody, uploads: Upload[]): Message {
    return this.#answer(this.find(id).edit(body, uploads));
  }

  delete(id: string): void {
    const message = this.find(id);
    message.delete();
    this.#after(FOLLOW_UP_GRACE_MS, () => this.#answer(message));
  }

  stopWaiting(): void {
    clearTimeout(this.#timer);
  }

  get #age(): number {
    return performance.now() - this.#sentAt;
  }

  #respond(type: Response, data: unknown, uploads: Upload[]): Message | undefined {
    if (type === Response.DeferredMessageUpdate) return this.pressed;
    if (type === Response.DeferredChannelMessageWithSource) {
      const thinking = this.#newMessage(parseBody(deferral, data).flags);
      thinking.flags |= MessageFlags.Loading;
      this.channel.add(thinking);
      return thinking;
    }
    const body = parseBody(messageBody, data);
    if (type === Response.UpdateMessage) return this.pressed?.edit(body, uploads);
    return this.#newMessage(body.flags).send(body, uploads, ["users"]);
  }

  #newMessage(flags: number | null | undefined): Message {
    const onlyFor = (flags ?? 0) & MessageFlags.Ephemeral ? this.member.id : undefined;
    return new Message(this.channel, this.channel.server.discord.bot, onlyFor);
  }

  #checkToken(): void {
    if (this.#ackMs === undefined) throw new ApiError("unknownWebhook");
    if (this.delivery.expire || this.#age > TOKEN_LIFE_MS) {
      this.#giveUp("the token had expired when the bot answered");
      throw new ApiError("invalidWebhookToken");
    }
  }

  #answer(message: Message): Message {
    this.stopWaiting();
    const { text, ephemeral, files, buttons, menus, pinged, silent, deleted } = message;
    const shown = { text, ephemeral, files, buttons, menus, pinged, silent, deleted };
    this.#onReply?.({
      ...shown,
      message,
      followUps: this.#followUps,
      ackMs: this.#ackMs ?? 0,
      answerMs: this.#age,
    });
    return message;
  }

  #giveUp(why: string): void {
    this.stopWaiting();
    const last = this.channel.server.discord.refusals.at(-1);
    const hint = last ? ` The last refusal was of ${last.route}: ${last.message}` : "";
    this.#onSilence?.(new NoAnswer(`No answer to ${JSON.stringify(this.data)}: ${why}.${hint}`));
  }

  #after(ms: number, action: () => void): void {
    this.stopWaiting();
    this.#timer = setTimeout(action, ms);
  }

  #deliver(onSilence: (error: NoAnswer) => void): void {
    const { server } = this.channel;
    const { discord } = server;
    this.#onSilence = onSilence;
    discord.interactions.set(this.token, this);
    this.#after(discord.ackDeadlineMs, () => this.#giveUp("it wasn't acknowledged in time"));
    const payload = {
      id: this.id,
      token: this.token,
      application_id: discord.bot.id,
      version: 1,
      type: this.type,
      data: this.data,
      guild_id: server.id,
      channel_id: this.channel.id,
      member: { ...this.member.interactionPayload(), user: this.member.user },
      message: this.pressed?.payload(),
      app_permissions: String(this.channel.botPermissions),
      attachment_size_limit: server.uploadLimit,
      locale: this.member.locale,
      entitlements: [],
      authorizing_integration_owners: { 0: server.id },
      ...discord.network.optional({
        guild: { id: server.id, locale: "en-US", features: [] },
        channel: this.channel.payload(),
        guild_locale: "en-US",
        context: 0,
      }),
    };
    server.dispatch("INTERACTION_CREATE", payload);
    if (this.delivery.twice) server.dispatch("INTERACTION_CREATE", payload);
  }
}
