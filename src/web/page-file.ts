import { readFile } from "node:fs/promises";
import { catalogLocales, findMessage, type Messages } from "../language/catalog.ts";
import { plain } from "../language/markup.ts";
import type { Attachment } from "../language/message.ts";
import { fileStem } from "../language/strings.ts";
import { say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { ENGLISH, type Locale } from "../language/wording.ts";
import { packagePath } from "../runtime/paths.ts";
import { MESSAGES_ELEMENT, type PageNews, REPLAY_ELEMENT, type ReplayData } from "./protocol.ts";

/** It is built in English. */
export const PAGE_PATH = packagePath("dist/web/public/index.html");

export function readPage(): Promise<string> {
  return readFile(PAGE_PATH, "utf8").catch(() => {
    throw new UserError(say("web.missing"));
  });
}

/** With no "<" in it, no name can end the element. */
export function dataElement(id: string, data: object): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;
}

const MESSAGES = new RegExp(`<script type="application/json" id="${MESSAGES_ELEMENT}">(.*?)</script>`);

/** The built page with these languages' messages in place of the English ones. It opens in the first. */
export function pageIn(page: string, locales: readonly Locale[]): string {
  const [first = ENGLISH] = locales;
  const english: Messages = JSON.parse(MESSAGES.exec(page)?.[1] ?? "")[ENGLISH];
  const translated = (locale: Locale): Messages =>
    Object.fromEntries(
      Object.entries(english).map(([key, message]) => [key, findMessage(locale, key) ?? message]),
    );
  const held = Object.fromEntries(locales.map((locale) => [locale, translated(locale)]));
  return page
    .replace(`<html lang="${ENGLISH}">`, `<html lang="${first}">`)
    .replace(MESSAGES, () => dataElement(MESSAGES_ELEMENT, held))
    .replace(/(?<=<body><noscript>)[^<]*/, () => plain(say("web.noScript"), first));
}

/** The page with a season and every language inside it, and no leave to connect anywhere. */
export async function replayPage(
  replay: Omit<ReplayData, "news">,
  newsIn: (locale: Locale) => PageNews[],
): Promise<Attachment> {
  const locales = [...new Set([ENGLISH, ...catalogLocales()])];
  const news = Object.fromEntries(locales.map((locale) => [locale, newsIn(locale)]));
  const page = pageIn(await readPage(), locales).replace("connect-src 'self'; ", "");
  const end = page.lastIndexOf("</body>");
  const html = `${page.slice(0, end)}${dataElement(REPLAY_ELEMENT, { ...replay, news })}${page.slice(end)}`;
  return {
    name: `${fileStem(replay.info.title) || "season"}-replay.html`,
    data: Buffer.from(html),
    description: say("web.replay.altText"),
  };
}
