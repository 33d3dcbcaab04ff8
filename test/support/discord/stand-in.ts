import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import type { Channel } from "./channel.ts";
import type { CommandDefinition } from "./command-rules.ts";
import { Faults } from "./faults.ts";
import { Files } from "./files.ts";
import { Gateway } from "./gateway.ts";
import { serveHttp } from "./http.ts";
import { nextId } from "./ids.ts";
import type { Interaction } from "./interaction.ts";
import type { Message, User } from "./message.ts";
import { type Conditions, Network } from "./network.ts";
import { Server } from "./server.ts";
import { waitFor } from "./wait.ts";

interface Options extends Conditions {
  /** Off for load runs: the bot's files keep their names and sizes, but not their bytes. */
  keepFiles?: boolean;
  /** Discord's is 3 s. A test that isn't about time may allow more, so that a busy machine fails nothing. */
  ackDeadlineMs?: number;
}

interface Refusal {
  /** As `POST /channels/123/messages`, or `gateway`. */
  route: string;
  /** Discord's error code or close code; the HTTP status where it has none. */
  code: number;
  message: string;
}

/**
 * Discord on loopback, for the real discord.js. It refuses what Discord refuses, and outlives any number of bots.
 * It has no private threads, DMs, modals, per-server commands or Components V2, and refuses those too.
 *
 *     const discord = await StandIn.start();
 *     const ana = discord.addServer().addMember("Ana", { manager: true });
 *     await discord.waitForLogin(() => startBot(discord.env));
 *     const draft = await ana.run("claim", { tile: "G3" });
 *     await ana.press(draft, "Publish");
 *     await ana.channel.waitForMessage("Remix #2");
 *     expect(discord.refusals).toEqual([]);
 */
export class StandIn {
  readonly bot: User = {
    id: nextId(),
    username: "gridremix",
    global_name: null,
    discriminator: "0000",
    avatar: null,
    bot: true,
  };
  /** Shaped like a real one, which starts with the bot's id. */
  readonly token =
    `${Buffer.from(this.bot.id).toString("base64url")}.StandI.not-a-real-token-only-for-loopback`;
  readonly apiUrl: string;
  readonly gateway: Gateway;
  readonly files: Files;
  readonly faults = new Faults();
  readonly network: Network;
  ackDeadlineMs: number;
  commands: CommandDefinition[] = [];
  /** The command that Discord adds when a host enables Activities. */
  entryPoint: { id: string; name: string; type: 4; [field: string]: unknown } | undefined;

  /** What was refused by Discord's rules. Injected faults, outages and 429s aren't listed. */
  readonly refusals: Refusal[] = [];
  /** Every request, in the form that faults match. */
  readonly requests: string[] = [];
  /** Milliseconds from sending each interaction to its accepted first response. */
  readonly ackTimes: number[] = [];

  readonly servers: Server[] = [];
  readonly channels = new Map<string, Channel>();
  readonly interactions = new Map<string, Interaction>();
  readonly nonces = new Map<string, Message>();
  readonly #http: HttpServer;
  readonly #sockets: WebSocketServer;
  #underWay = 0;

  static async start(options: Options = {}): Promise<StandIn> {
    // Idle connections stay open, so that none closes just as the bot reuses it.
    const http = createServer({ keepAliveTimeout: 0 }).listen(0, "127.0.0.1");
    await once(http, "listening");
    return new StandIn(http, options);
  }

  private constructor(http: HttpServer, { keepFiles = true, ackDeadlineMs = 3000, ...conditions }: Options) {
    const host = `127.0.0.1:${(http.address() as AddressInfo).port}`;
    this.apiUrl = `http://${host}/api`;
    this.gateway = new Gateway(this, `ws://${host}`);
    this.files = new Files(`http://${host}`, keepFiles);
    this.network = new Network(conditions);
    this.ackDeadlineMs = ackDeadlineMs;
    this.#http = http.on("request", async (request, response) => {
      this.#underWay++;
      await serveHttp(this, request, response).finally(() => this.#underWay--);
    });
    const verifyClient = (_, answer) => answer(this.gateway.admit(), 503);
    this.#sockets = new WebSocketServer({ server: http, verifyClient }).on("connection", (socket) =>
      this.gateway.accept(socket),
    );
  }

  /** What points a bot here. */
  get env(): { DISCORD_TOKEN: string; DISCORD_API_URL: string } {
    return { DISCORD_TOKEN: this.token, DISCORD_API_URL: this.apiUrl };
  }

  get serversWithBot(): Server[] {
    return this.servers.filter((server) => server.hasBot);
  }

  /** A server with one channel: `general`. With `bot` off, it has added only the commands. */
  addServer(name = `Server ${this.servers.length + 1}`, { bot = true } = {}): Server {
    const server = new Server(this, name);
    this.servers.push(server);
    if (bot) server.addBot();
    return server;
  }

  /** Runs `start`, and waits until a new bot is on every shard and commands are registered. */
  async waitForLogin<Bot>(start: () => Bot | Promise<Bot>): Promise<Bot> {
    const { gateway } = this;
    const before = gateway.identifies;
    const bot = await start();
    const ready = () => gateway.identifies > before && gateway.connected && this.commands.length > 0;
    await waitFor(ready, "the bot to log in and register its commands").catch((error: Error) => {
      throw new Error(`${error.message}. Refusals: ${JSON.stringify(this.refusals)}`);
    });
    return bot;
  }

  /** Resolves once no request is on its way or held. */
  async idle(): Promise<void> {
    await waitFor(() => this.#underWay === 0, "requests to end");
  }

  enableActivities(): void {
    this.entryPoint = {
      id: nextId(),
      name: "launch",
      name_localizations: { de: "starten" },
      description: "Launch an activity",
      type: 4,
      handler: 2,
    };
  }

  /** As happens after a few minutes: a post that is sent again now appears twice. */
  forgetNonces(): void {
    this.nonces.clear();
  }

  /** Stop the bot first, or it keeps trying to reconnect. Unanswered interactions never settle. */
  async close(): Promise<void> {
    this.faults.clear();
    for (const interaction of this.interactions.values()) interaction.stopWaiting();
    for (const socket of this.#sockets.clients) socket.terminate();
    const closed = once(this.#http.close(), "close");
    this.#http.closeAllConnections();
    await closed;
  }
}
