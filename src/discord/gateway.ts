import {
  type Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  type GatewayInteractionCreateDispatchData,
  SimpleShardingStrategy,
} from "discord.js";
import type { Logger } from "pino";
import { MINUTE } from "../game/vocabulary.ts";
import { UserError } from "../language/user-error.ts";
import { BadToken, explainLoginFailure } from "./login.ts";

const TRIES_AT_LOGIN = 3;
/** At most 720 logins a day. After 1,000, Discord resets the token. */
const LONGEST_WAIT = 2 * MINUTE;
/** A connection that lasts this long ends a run of failures. */
const STEADY = MINUTE;
/** How long stopping waits for a gateway that doesn't answer its goodbye. */
const GOODBYE_WAIT = 1000;

interface Trouble {
  failures: number;
  connectedAt?: number;
  over?: Promise<void>;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms).unref());

/** The client's connection. Left alone, discord.js tries twice a second, in silence, even after it is destroyed. */
export class Gateway {
  /** Resolves if Discord closes the connection for good, or keeps closing it at the login. */
  readonly failure: Promise<UserError>;
  readonly #client: Client;
  readonly #troubles = new Map<number, Trouble>();
  #closed = false;

  constructor(
    client: Client,
    log: Logger,
    private readonly apiUrl: string | undefined,
  ) {
    this.#client = client;
    fillInOptionalFields(client);
    this.#delayConnections();
    this.failure = new Promise((resolve) => {
      const lost = (shard: number, err?: Error): void => {
        if (this.#closed) return;
        const { failures, wait } = this.#noteLoss(shard);
        if (client.isReady()) {
          const usual = failures === 1 && !err;
          log[usual ? "info" : "warn"](
            { err, shard, failures, wait },
            "lost the gateway, and will reconnect",
          );
        } else if (failures >= TRIES_AT_LOGIN) {
          resolve(explainLoginFailure(err ?? "its gateway closes every connection", apiUrl));
        }
      };
      client.on(Events.ShardReconnecting, lost).on(Events.ShardError, (err, shard) => lost(shard, err));
      client.on(Events.ShardDisconnect, ({ code }) => {
        const closed = `Discord closed the connection for good (${GatewayCloseCodes[code] ?? code}).`;
        resolve(code === GatewayCloseCodes.AuthenticationFailed ? new BadToken() : new UserError(closed));
      });
    });
    const connected = (_: unknown, shard: number): void => {
      const trouble = this.#troubles.get(shard);
      if (!trouble) return;
      trouble.connectedAt = performance.now();
      log.info({ shard }, "the gateway is back");
    };
    client.ws.on(GatewayDispatchEvents.Ready, connected).on(GatewayDispatchEvents.Resumed, connected);
  }

  /** Throws a `UserError` that says what to check. */
  async logIn(token: string): Promise<Client<true>> {
    const ready = new Promise<Client<true>>((resolve) => this.#client.once(Events.ClientReady, resolve));
    const outcome = await Promise.race([this.#client.login(token).then(() => ready), this.failure]).catch(
      (error: unknown) => explainLoginFailure(error, this.apiUrl),
    );
    if (outcome instanceof UserError) throw outcome;
    return outcome;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.race([this.#client.destroy(), sleep(GOODBYE_WAIT)]);
  }

  #noteLoss(shard: number): { failures: number; wait: number } {
    const { failures: before = 0, connectedAt = performance.now() } = this.#troubles.get(shard) ?? {};
    const failures = performance.now() - connectedAt < STEADY ? before + 1 : 1;
    const wait = Math.min((2 ** (failures - 1) - 1) * 1000, LONGEST_WAIT);
    this.#troubles.set(shard, { failures, over: wait > 0 ? sleep(wait) : undefined });
    return { failures, wait };
  }

  /** A shard asks for its session before each connection, and that is the only place where it can be held back. */
  #delayConnections(): void {
    this.#client.options.ws = {
      ...this.#client.options.ws,
      buildStrategy: (manager) => {
        const { retrieveSessionInfo } = manager.options;
        manager.options.retrieveSessionInfo = async (shard) => {
          await this.#troubles.get(shard)?.over;
          return this.#closed ? new Promise(() => undefined) : retrieveSessionInfo(shard);
        };
        return new SimpleShardingStrategy(manager);
      },
    };
  }
}

/** discord.js relies on fields that Discord's docs make optional. These listeners run before it reads an event. */
function fillInOptionalFields({ ws }: Client): void {
  ws.on(GatewayDispatchEvents.GuildCreate, (guild: GatewayGuildCreateDispatchData) => {
    guild.unavailable ??= false;
  });
  ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: GatewayInteractionCreateDispatchData) => {
    Object.assign(interaction, { channel: interaction.channel ?? { id: interaction.channel_id } });
  });
}
