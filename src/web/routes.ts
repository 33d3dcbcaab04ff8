import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { setImmediate } from "node:timers/promises";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import * as z from "zod";
import type { App } from "../app.ts";
import { say } from "../language/text.ts";
import { transact } from "../runtime/transaction.ts";
import { viewSeason } from "../season/view.ts";
import type { Season } from "../store/seasons.ts";
import type { Credentials, Gate, Visit } from "./access.ts";
import { PAGE_REQUEST, perform } from "./actions.ts";
import { Aliases } from "./aliases.ts";
import { HttpError } from "./http-error.ts";
import { askerOf, type Limits, STREAM_PATH, StreamLimits } from "./limits.ts";
import { type Receipt, WATCH_HEADER } from "./protocol.ts";
import { catchUpOf, wayInOf } from "./seat.ts";
import { readNews, readPart } from "./store/reading.ts";
import { findSignIn, LIFETIMES, tradeLink } from "./store/secrets.ts";
import type { Streams } from "./streams.ts";
import { localeOf, wordForPage } from "./wording.ts";

/** A cookie for each server, so that one browser can be signed in to several. */
const COOKIE = "gridremix-";
const MAX_COOKIES = 20;
const CACHED_BYTES = 16 * 2 ** 20;

const seasonId = z
  .string()
  .regex(/^\d{1,15}$/, "expected a number")
  .transform(Number);
const STREAM = z.object({ season: seasonId.optional(), page: z.string().max(64).optional() });
const IN_SEASON = z.object({ season: seasonId });
const PART = z.object({ key: z.string().regex(/^\d{1,15}--?\d{1,16}$/, "expected a part's key") });
const SIGN_IN = z.object({ key: z.string() });

interface Parts {
  app: App;
  gate: Gate;
  streams: Streams;
  limits: Limits;
  url: URL;
}

function read<Value>(shape: z.ZodType<Value>, input: unknown): Value {
  const { data, error } = shape.safeParse(input);
  if (!error) return data;
  const { path = [], message } = error.issues[0] ?? {};
  throw new HttpError(
    400,
    say("web.request.malformed", { detail: `${path.join(".") || "body"}: ${message}` }),
  );
}

export function credentialsOf({ cookies, headers }: FastifyRequest): Credentials {
  const ours = Object.entries(cookies).flatMap(([name, secret]) =>
    name.startsWith(COOKIE) && secret ? secret : [],
  );
  return { cookies: ours.slice(-MAX_COOKIES), watch: headers[WATCH_HEADER]?.toString() };
}

export function addRoutes(server: FastifyInstance, { app, gate, streams, limits, url }: Parts): void {
  const streamLimits = new StreamLimits(limits);
  const aliasesOf = (season: Season): Aliases => new Aliases(viewSeason(app, season));
  const admit = (request: FastifyRequest): Promise<Visit> =>
    gate.admit(credentialsOf(request), read(IN_SEASON, request.params).season);
  const admitPerson = async (request: FastifyRequest): Promise<Required<Visit>> => {
    const { season, person } = await admit(request);
    if (!person) throw new HttpError(403, say("web.access.onlyWatching"));
    return { season, person };
  };

  // Parts are packed one at a time, with a turn for the bot before each.
  const packing = new PQueue({ concurrency: 1 });
  const parts = new LRUCache<string, Buffer, { season: Season; key: string }>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (part) => part.length,
    ignoreFetchAbort: true,
    fetchMethod: (_, __, { context: { season, key } }) =>
      packing.add(async () => {
        await setImmediate();
        return readPart(app.db, season.id, key, aliasesOf(season));
      }),
  });

  server.post("/api/sign-in", async (request, reply) => {
    const link = findSignIn(app, "link", read(SIGN_IN, request.body).key);
    if (!link) throw new HttpError(401, say("web.access.usedLink"));
    reply.setCookie(
      COOKIE + link.guildId,
      transact(app, (tx) => tradeLink(tx, link)),
      {
        httpOnly: true,
        sameSite: "strict",
        secure: url.protocol === "https:",
        path: url.pathname,
        maxAge: LIFETIMES.cookie / 1000,
      },
    );
    return {};
  });

  server.post(STREAM_PATH, async (request, reply) => {
    const query = read(STREAM, request.query);
    const credentials = credentialsOf(request);
    const { season, person } = await gate.admit(credentials, query.season);
    const out: ServerResponse = reply.raw;
    // One that left while Discord was asked would never be counted out.
    if (request.socket.destroyed) return reply.hijack();
    streamLimits.take(askerOf(request, person?.id), query.page ?? randomUUID(), out);
    reply.hijack();
    // The last two keep a proxy from holding messages back.
    out.writeHead(200, {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    });
    return streams.add(season, { out, credentials, person, locale: localeOf(request.raw) });
  });

  server.get("/api/seasons/:season/parts/:key", async (request, reply) => {
    const { season } = await admit(request);
    const { key } = read(PART, request.params);
    const part = await parts.fetch(`${season.id} ${key}`, { context: { season, key } });
    if (!part) throw new HttpError(409, say("web.request.undone"));
    return reply
      .headers({
        "content-type": "application/json",
        "content-encoding": "gzip",
        "cache-control": "private, max-age=604800, immutable",
      })
      .send(part);
  });

  server.get("/api/seasons/:season/news", async (request) => {
    const { season } = await admit(request);
    return readNews(app.db, season, aliasesOf(season), localeOf(request.raw));
  });

  server.get("/api/seasons/:season/way-in", async (request) =>
    wayInOf(app, gate, await admitPerson(request), localeOf(request.raw)),
  );

  server.post("/api/seasons/:season/visit", async (request) => ({
    missed: catchUpOf(app, await admitPerson(request), localeOf(request.raw)),
  }));

  server.post("/api/seasons/:season/actions", async (request): Promise<Receipt> => {
    const { season, person } = await admitPerson(request);
    const notice = await perform(app, gate, season, person, read(PAGE_REQUEST, request.body));
    return { notice: notice === undefined ? undefined : wordForPage(notice, localeOf(request.raw)) };
  });
}
