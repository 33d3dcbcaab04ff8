import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { FastifyInstance } from "fastify";
import { matchLocale } from "../language/locales.ts";
import type { Locale } from "../language/wording.ts";
import { pageIn } from "./page-file.ts";
import { LANGUAGE_PARAMETER } from "./protocol.ts";
import { localeOf } from "./wording.ts";

interface Served {
  html: Buffer;
  packed: Promise<Buffer>;
}

/** Serves the page with only its reader's language in it. Each is made when first asked for. */
export function addPage(server: FastifyInstance, page: string): void {
  const made = new Map<Locale, Served>();
  const make = (locale: Locale): Served => {
    const html = Buffer.from(pageIn(page, [locale]));
    return { html, packed: promisify(gzip)(html, { level: 9 }) };
  };
  server.get<{ Querystring: Record<string, unknown> }>("/", async ({ query, headers, raw }, reply) => {
    const asked = query[LANGUAGE_PARAMETER];
    const locale = typeof asked === "string" ? matchLocale([asked]) : localeOf(raw);
    const served = made.get(locale) ?? make(locale);
    made.set(locale, served);
    reply.type("text/html; charset=utf-8").header("vary", "accept-encoding, accept-language");
    if (!/\bgzip\b/.test(headers["accept-encoding"] ?? "")) return served.html;
    reply.header("content-encoding", "gzip");
    return served.packed;
  });
}
