import { readFile } from "node:fs/promises";
import type { Attachment } from "../language/message.ts";
import { fileStem } from "../language/strings.ts";
import { UserError } from "../language/user-error.ts";
import { packagePath } from "../runtime/paths.ts";
import { REPLAY_ELEMENT, type Replay } from "./protocol.ts";

/** Its folder is served, so it holds nothing else. */
export const PAGE_PATH = packagePath("dist/web/public/index.html");

export function readPage(): Promise<string> {
  return readFile(PAGE_PATH, "utf8").catch(() => {
    throw new UserError(
      "The web page is missing from this copy of gridremix. `npm run build`, or installing it again, brings it back.",
    );
  });
}

/** The page with a season inside it, and no leave to connect anywhere. */
export async function replayPage(replay: Replay): Promise<Attachment> {
  const page = (await readPage()).replace("connect-src 'self'; ", "");
  // With no "<" in it, no name can end the element.
  const json = JSON.stringify(replay).replaceAll("<", "\\u003c");
  const end = page.lastIndexOf("</body>");
  const html = `${page.slice(0, end)}<script type="application/json" id="${REPLAY_ELEMENT}">${json}</script>${page.slice(end)}`;
  return {
    name: `${fileStem(replay.info.title) || "season"}-replay.html`,
    data: Buffer.from(html),
    description: "The whole season, to open in a web browser.",
  };
}
