import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { transact } from "../../src/runtime/transaction.ts";
import { webFrontEnd } from "../../src/web/server.ts";
import { findSignIn, issueLink, tradeLink } from "../../src/web/store/secrets.ts";
import { StandIn } from "../support/discord/stand-in.ts";
import { waitFor } from "../support/discord/wait.ts";
import { duration, type Figure, median, megabytes, under } from "./figures.ts";
import { addRunningSeason, hostBot, meanwhile } from "./host.ts";
import { newFolder, openQuietly, pack } from "./local.ts";
import { LONG, playerId, seasonAfter } from "./seasons.ts";
import { kilobytes } from "./web-page.ts";

const PAGES = 1000;
const OPENED_AT_ONCE = 20;
const REMIXES = 20;
const UPLOAD_LIMIT = 10 * 2 ** 20;

/** The built bot serves a 50,000-remix season to a thousand people's pages, on loopback. */
export async function benchWebCrowd(): Promise<Figure[]> {
  const discord = await StandIn.start();
  const folder = newFolder();
  const app = openQuietly(folder);
  const { record, next } = seasonAfter(LONG);
  const { server, season } = await addRunningSeason(discord, app, pack(record));
  const cookies = transact(app, (tx) =>
    Array.from({ length: PAGES }, (_, place) => {
      const link = issueLink(tx, server.id, { id: playerId(place), name: "Reader" });
      return `gridremix-${server.id}=${tradeLink(tx, findSignIn(tx, "link", link))}`;
    }),
  );
  await app.close();
  const free = await webFrontEnd({ port: 0 });
  await free.close();
  process.env.GRIDREMIX_WEB_PORT = String(free.port);
  const bot = await hostBot(discord, folder).finally(() => delete process.env.GRIDREMIX_WEB_PORT);
  await waitFor(() => discord.commands.length > 0, "the commands");
  const asker = server.addMember("Asker");
  const whileAsking = async <Result>(work: Promise<Result>) => {
    discord.ackTimes.length = 0;
    const result = await meanwhile(work, 50, () => asker.run("news"));
    return { result, slowestAck: Math.max(...discord.ackTimes) };
  };

  const pages: IncomingMessage[] = [];
  /** By remix: when each page had it. */
  const arrivals = new Map<number, number[]>();
  const openPage = async (cookie: string) => {
    const [page] = await once(
      request(`${free.url}api/stream?season=${season.id}`, {
        method: "POST",
        headers: { cookie },
        agent: false,
      }).end(),
      "response",
    );
    if (page.statusCode !== 200) throw new Error(`a page was refused: ${page.statusCode}`);
    pages.push(page);
    let text = "";
    while (!text.endsWith("\n\n")) text += (await once(page, "data"))[0];
    page.on("data", (data) => {
      for (const [, remix] of String(data).matchAll(/"remix":(\d+),"events"/g))
        arrivals.get(Number(remix))?.push(performance.now());
    });
    return JSON.parse(text.slice("data: ".length));
  };
  const openAll = async () => {
    const waiting = [...cookies];
    const openSome = async () => {
      let first: { parts: { key: string }[] };
      while (waiting.length > 0) first = await openPage(waiting.pop());
      return first;
    };
    return (await Promise.all(Array.from({ length: OPENED_AT_ONCE }, openSome)))[0];
  };
  const loadHistory = async ({ parts }) => {
    for (const { key } of parts) {
      const response = await fetch(`${free.url}api/seasons/${season.id}/parts/${key}`, {
        headers: { cookie: cookies[0] },
      });
      if (!response.ok) throw new Error(`a part was refused: ${response.status}`);
      await response.arrayBuffer();
    }
  };
  const playAll = async () => {
    const delays = [];
    for (const [index, { player, moves }] of next.slice(0, REMIXES).entries()) {
      const [seen, start] = [[], performance.now()];
      arrivals.set(LONG + index + 1, seen);
      await server.members.get(player).run("remix", { moves });
      await waitFor(() => seen.length === PAGES, "the remix on every page");
      delays.push(seen.at(-1) - start);
      await sleep(200);
    }
    return delays;
  };

  try {
    await asker.run("news");
    const opening = await whileAsking(openAll());
    const playing = await whileAsking(playAll());
    const history = await whileAsking(loadHistory(opening.result));
    const replay = await whileAsking(asker.run("replay"));
    return [
      { what: "From /remix to the last page, median", value: duration(median(playing.result)) },
      under(`The slowest of ${REMIXES}`, Math.max(...playing.result), 1000),
      under("Slowest acknowledgement meanwhile", playing.slowestAck, 300),
      under("The same while the pages open", opening.slowestAck, 300),
      under("The same while one loads all history", history.slowestAck, 300),
      under("The same while /replay is made", replay.slowestAck, 300),
      under("That replay", replay.result.files[0].data.length, UPLOAD_LIMIT, kilobytes),
      { what: "Most memory", value: megabytes(Math.max(...bot.memory)) },
    ];
  } finally {
    for (const page of pages) page.destroy();
    await bot.stop();
  }
}
