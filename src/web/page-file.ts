import { readFile } from "node:fs/promises";
import type { Attachment } from "../language/message.ts";
import { fileStem } from "../language/strings.ts";
import { say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { ENGLISH, type Locale } from "../language/wording.ts";
import { packagePath } from "../runtime/paths.ts";
import { REPLAY_ELEMENT, type ReplayData } from "./protocol.ts";

/** Its folder is served, so it holds nothing else. */
export const PAGE_PATH = packagePath("dist/web/public/index.html");

/** The language that the page is built in. */
export const PAGE_LOCALE: Locale = ENGLISH;

export function readPage(): Promise<string> {
  return readFile(PAGE_PATH, "utf8").catch(() => {
    throw new UserError(say("web.missing"));
  });
}

/** The page with a season inside it, and no leave to connect anywhere. */
export async function replayPage(replay: ReplayData): Promise<Attachment> {
  const page = (await readPage()).replace("connect-src 'self'; ", "");
  // With no "<" in it, no name can end the element.
  const json = JSON.stringify(replay).replaceAll("<", "\\u003c");
  const end = page.lastIndexOf("</body>");
  const html = `${page.slice(0, end)}<script type="application/json" id="${REPLAY_ELEMENT}">${json}</script>${page.slice(end)}`;
  return {
    name: `${fileStem(replay.info.title) || "season"}-replay.html`,
    data: Buffer.from(html),
    description: say("web.replay.altText"),
  };
}
