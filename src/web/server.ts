import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import fastify, { type FastifyError, type FastifyInstance, type FastifyRequest } from "fastify";
import type { App } from "../app.ts";
import { HOUR, MINUTE } from "../game/vocabulary.ts";
import { say, type Text } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { discordGate, type Gate } from "./access.ts";
import { HttpError } from "./http-error.ts";
import { type Asker, askerOf, isChange, LIMITS, type Limits, limitRequests } from "./limits.ts";
import { readPage } from "./page-file.ts";
import { addPage } from "./page-route.ts";
import type { ErrorBody } from "./protocol.ts";
import { RequestCounts } from "./request-counts.ts";
import { addRoutes, credentialsOf } from "./routes.ts";
import { deleteExpired } from "./store/secrets.ts";
import { Streams } from "./streams.ts";
import { localeOf, wordForPage } from "./wording.ts";

export interface WebOptions {
  /** 0 is any free one. */
  port: number;
  host?: string;
  /** How players reach it, if not at that address. */
  url?: string;
  limits?: Limits;
}

export interface WebFrontEnd {
  /** It ends in a slash. */
  url: string;
  port: number;
  /** Until this, every request is told to come back. */
  serve(app: App, gate?: Gate): Promise<Streams>;
  /** Call it before the app closes. */
  close(): Promise<void>;
}

/** For a request to arrive whole. A stream's answer may take as long as it likes. */
const REQUEST_TIMEOUT = 15_000;

/** A proxy must be the one to close an idle connection, or a tap may be sent down it as it closes. Caddy waits 2 minutes. */
const IDLE_TIMEOUT = 5 * MINUTE;

const LISTEN_ERRORS: Record<string, string> = {
  EADDRINUSE: "another program has that port. Choose another",
  EACCES: "permission is denied. Choose a port above 1023",
  EADDRNOTAVAIL: "this machine has no such address",
  ENOTFOUND: "there is no such host",
};

/** The port opens before the app does, since the app must be told its address. */
export async function webFrontEnd({
  port: wanted,
  host = "127.0.0.1",
  url: given,
  limits = LIMITS,
}: WebOptions): Promise<WebFrontEnd> {
  const page = await readPage();
  const policy = /Content-Security-Policy" content="([^"]+)/.exec(page)?.[1];
  let answer: RequestListener = (request, response) => {
    response
      .writeHead(503, { "content-type": "application/json" })
      .end(JSON.stringify(errorBody(say("web.starting"), request)));
  };
  const listener = createServer(
    { requestTimeout: REQUEST_TIMEOUT, connectionsCheckingInterval: 1000, keepAliveTimeout: IDLE_TIMEOUT },
    (request, response) => answer(request, response),
  );
  listener.maxConnections = limits.connections;
  await once(listener.listen(wanted, host), "listening").catch(
    ({ code = "", message }: NodeJS.ErrnoException) => {
      throw new UserError(
        `The web board can't listen on ${host}, port ${wanted}: ${LISTEN_ERRORS[code] ?? message}.`,
      );
    },
  );
  const { port } = listener.address() as AddressInfo;
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  const url = new URL(`${(given ?? `http://${name}:${port}`).replace(/\/+$/, "")}/`);
  const stops: (() => unknown)[] = [];

  return {
    url: url.href,
    port,
    async serve(app, gate = discordGate(app)) {
      const streams = new Streams(app, gate);
      const server = fastify({
        bodyLimit: limits.bodyBytes,
        // Only a proxy on the host's own machine or network may say whom it forwards.
        trustProxy: "loopback, uniquelocal",
        // A proxy may pass the path on, or strip it.
        rewriteUrl: ({ url: path = "/" }) =>
          path.startsWith(url.pathname) ? path.slice(url.pathname.length - 1) : path,
      });
      await server.register(helmet, {
        contentSecurityPolicy: false,
        strictTransportSecurity: false,
        frameguard: { action: "deny" },
        // Under "no-referrer", some browsers send a change with the Origin "null".
        referrerPolicy: { policy: "same-origin" },
      });
      await server.register(cookie);
      await server.register(rateLimit, { global: false, store: RequestCounts });
      server.addHook("onRequest", async (request, reply) => {
        reply.headers({
          "content-security-policy": `${policy}; frame-ancestors 'none'`,
          "cache-control": "no-store",
        });
        checkSender(request, url, gate);
      });
      server.addHook("onRequest", limitRequests(server, limits, askerFinder(gate)));
      addPage(server, page);
      // The page finds the rest by relative addresses, which need the slash.
      if (url.pathname !== "/")
        server.get(url.pathname.slice(0, -1), (_, reply) => reply.redirect(url.pathname));
      addRoutes(server, { app, gate, streams, limits, url });
      explainErrors(server, app, limits);
      await server.ready();
      answer = server.routing;

      sweepSignIns(app);
      const sweep = setInterval(sweepSignIns, HOUR, app);
      stops.push(
        () => clearInterval(sweep),
        () => streams.close(),
        () => server.close(),
      );
      return streams;
    },
    async close() {
      listener.close();
      for (const stop of stops.splice(0)) await stop();
      listener.closeAllConnections();
    },
  };
}

/** It is only tidying, so a full disk mustn't make it stop the bot. */
function sweepSignIns(app: App): void {
  try {
    deleteExpired(app);
  } catch (err) {
    app.log.error({ err }, "expired sign-ins weren't deleted");
  }
}

/** Another site's page may make a browser send requests here. The local game has no cookie to stop that. */
function checkSender(request: FastifyRequest, url: URL, gate: Gate): void {
  const { headers } = request;
  const homes = gate.local ? [url, new URL(`http://localhost:${url.port}`)] : [url];
  if (gate.local && !homes.some(({ host }) => host === headers.host))
    throw new HttpError(403, say("web.local.wrongHost", { address: url.href }));
  if (isChange(request) && !homes.some(({ origin }) => origin === headers.origin))
    throw new HttpError(403, say("web.request.wrongOrigin", { address: url.href }));
}

function askerFinder(gate: Gate): (request: FastifyRequest) => Asker {
  const known = new WeakMap<FastifyRequest, Asker>();
  return (request) => {
    if (!known.has(request)) known.set(request, askerOf(request, gate.personOf(credentialsOf(request))));
    return known.get(request) as Asker;
  };
}

function errorBody(text: Text, request: IncomingMessage): ErrorBody {
  return { error: wordForPage(text, localeOf(request)) };
}

function explainErrors(server: FastifyInstance, app: App, limits: Limits): void {
  server.setNotFoundHandler(() => {
    throw new HttpError(404, say("web.request.notFound"));
  });
  server.setErrorHandler((err: FastifyError | UserError, request, reply) => {
    const refuse = (status: number, text: Text): unknown =>
      reply.code(status).send(errorBody(text, request.raw));
    if (err instanceof UserError) return refuse(err instanceof HttpError ? err.status : 409, err.text);
    const { statusCode = 500 } = err;
    if (statusCode === 413) return refuse(413, say("web.limit.bytes", { most: limits.bodyBytes }));
    if (statusCode < 500) return refuse(statusCode, say("web.request.malformed", { detail: err.message }));
    app.log.error({ err }, "a web request failed");
    return refuse(500, say("web.bug"));
  });
}
