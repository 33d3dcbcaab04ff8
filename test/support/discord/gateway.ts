import { randomUUID } from "node:crypto";
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from "discord.js";
import type { WebSocket } from "ws";
import * as z from "zod";
import { shardOf } from "./ids.ts";
import type { Network } from "./network.ts";
import type { StandIn } from "./stand-in.ts";

const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const MAX_SERVERS_PER_SHARD = 2500;
const MAX_PACKET_BYTES = 4096;

const packet = z.discriminatedUnion("op", [
  z.object({ op: z.literal(Op.Heartbeat), d: z.int().nullable() }),
  z.object({ op: z.literal(Op.PresenceUpdate) }),
  z.object({
    op: z.literal(Op.Resume),
    d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }),
  }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
]);

type Data<Code extends Op> = Extract<z.infer<typeof packet>, { op: Code; d: unknown }>["d"];

/** It outlives its socket, and keeps the events that a RESUME may ask for. */
class Session {
  readonly id = randomUUID();
  #sequence = 0;
  #unconfirmed: { sequence: number; text: string }[] = [];

  constructor(
    public socket: WebSocket,
    readonly shard: number,
    readonly shards: number,
    private readonly network: Network,
  ) {}

  get connected(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  serves(serverId: string): boolean {
    return shardOf(serverId, this.shards) === this.shard;
  }

  send(event: string, data: object): void {
    const text = JSON.stringify({ op: Op.Dispatch, t: event, s: ++this.#sequence, d: data });
    this.#unconfirmed.push({ sequence: this.#sequence, text });
    this.#transmit(text);
  }

  confirm(sequence: number): void {
    this.#unconfirmed = this.#unconfirmed.filter((event) => event.sequence > sequence);
  }

  resume(socket: WebSocket, sequence: number): void {
    this.socket = socket;
    this.confirm(sequence);
    for (const { text } of this.#unconfirmed) this.#transmit(text);
    this.send("RESUMED", {});
  }

  #transmit(text: string): void {
    const { socket } = this;
    this.network.deliver(() => socket.readyState === socket.OPEN && socket.send(text));
  }
}

export class Gateway {
  identifies = 0;
  resumes = 0;
  /** Tries at connecting, failed ones too. */
  attempts = 0;
  /** What happens to each new connection: it gets a 503, or is closed as soon as it is open. */
  trouble: "503" | "close" | undefined;
  #sessions: Session[] = [];

  constructor(
    private readonly discord: StandIn,
    readonly url: string,
  ) {}

  /** Whether every shard has a live connection. */
  get connected(): boolean {
    const live = this.#sessions.filter((session) => session.connected);
    return new Set(live.map((session) => session.shard)).size === live[0]?.shards;
  }

  /** Cuts every connection. discord.js resumes, and is sent what it missed, unless `resumable` is off. */
  drop({ resumable = true } = {}): void {
    for (const session of this.#sessions) session.socket.terminate();
    if (!resumable) this.#sessions = [];
  }

  /** Closes every connection with a code, as Discord does when the token is reset. */
  close(code: Close): void {
    for (const session of this.#sessions) session.socket.close(code);
  }

  dispatch(serverId: string, event: string, data: object): void {
    for (const session of this.#sessions) if (session.serves(serverId)) session.send(event, data);
  }

  /** The answer to `GET /gateway/bot`. */
  information(): object {
    return {
      url: this.url,
      shards: Math.max(1, Math.ceil(this.discord.serversWithBot.length / 1000)),
      // discord.js waits 5 s between shards that share a concurrency bucket.
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
    };
  }

  admit(): boolean {
    this.attempts++;
    return this.trouble !== "503";
  }

  accept(socket: WebSocket): void {
    socket.on("error", () => socket.terminate());
    if (this.trouble === "close") {
      socket.close(Close.UnknownError);
      return;
    }
    socket.on("message", (raw) => this.#receive(socket, String(raw)));
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  #receive(socket: WebSocket, text: string): void {
    const received = readPacket(text);
    if (!received) {
      this.#refuse(socket, Close.DecodeError, "Error while decoding payload.");
    } else if (received.op === Op.Heartbeat) {
      this.#sessions.find((session) => session.socket === socket)?.confirm(received.d ?? 0);
      socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    } else if (received.op !== Op.PresenceUpdate) {
      if (received.d.token !== this.discord.token) {
        this.#refuse(socket, Close.AuthenticationFailed, "Authentication failed.");
      } else if (received.op === Op.Identify) this.#identify(socket, received.d);
      else this.#resume(socket, received.d);
    }
  }

  #identify(socket: WebSocket, { intents, shard: [shard, shards] }: Data<Op.Identify>): void {
    if (intents & PRIVILEGED) {
      this.#refuse(socket, Close.DisallowedIntents, "Disallowed intent(s).");
      return;
    }
    if (shard < 0 || shard >= shards) {
      this.#refuse(socket, Close.InvalidShard, "Invalid shard.");
      return;
    }
    const session = new Session(socket, shard, shards, this.discord.network);
    const servers = this.discord.serversWithBot.filter((server) => session.serves(server.id));
    if (servers.length > MAX_SERVERS_PER_SHARD) {
      this.#refuse(socket, Close.ShardingRequired, "Sharding required.");
      return;
    }
    this.#sessions = [...this.#sessions.filter((old) => old.connected || old.shard !== shard), session];
    this.identifies++;
    session.send("READY", {
      v: 10,
      user: this.discord.bot,
      application: { id: this.discord.bot.id, flags: 0 },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      ...this.discord.network.optional({ shard: [shard, shards] }),
    });
    for (const server of servers) {
      if (server.available) session.send("GUILD_CREATE", server.payload());
      else if (server.outageAnnounced) session.send("GUILD_DELETE", { id: server.id, unavailable: true });
    }
  }

  #resume(socket: WebSocket, { session_id, seq }: Data<Op.Resume>): void {
    const session = this.#sessions.find(({ id }) => id === session_id);
    if (session) {
      this.resumes++;
      session.resume(socket, seq);
    } else {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    }
  }

  #refuse(socket: WebSocket, code: Close, message: string): void {
    this.discord.refusals.push({ route: "gateway", code, message });
    socket.close(code, message);
  }
}

function readPacket(text: string): z.infer<typeof packet> | undefined {
  if (Buffer.byteLength(text) > MAX_PACKET_BYTES) return undefined;
  try {
    return packet.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
