import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../src/computer/random.ts";
import { archivedIn } from "../support/archive.ts";
import type { Reply } from "../support/discord/interaction.ts";
import type { Member } from "../support/discord/member.ts";
import { REAL } from "../support/discord/network.ts";
import { StandIn } from "../support/discord/stand-in.ts";
import { waitFor } from "../support/discord/wait.ts";
import { duration, type Figure, median, megabytes, none, percentile, slower, under } from "./figures.ts";
import { addGameServers, playByTheClock, playTurn, startGame } from "./games.ts";
import { addRunningSeason, hostBot, meanwhile } from "./host.ts";
import { newFolder, openQuietly, pack } from "./local.ts";
import { LONG, seasonAfter } from "./seasons.ts";

const SERVERS = 100;
const GAMES = 20;
/** For each game, while nothing else goes on. */
const IDLE_TURNS = 2;
const REMIXES_A_SECOND = Number(process.env.BENCH_RATE ?? 20);
const SECONDS = Number(process.env.BENCH_SECONDS ?? 60);
/** The others are typed whole. */
const DRAFTED_EVERY = 4;
const WARM_UP_GAP_MS = 100;
const MEMORY_LIMIT = 330e6;
/** Discord's latency and limits, on a server's line: at this rate, pictures alone would fill a home's. */
const NETWORK = { ...REAL, uplinkBitsPerSecond: 100e6 };

/** As a careful player does it: autocomplete and a preview for each move, then Publish. */
async function draft(member: Member, moves: string) {
  let preview: Reply;
  for (const move of moves.split("; ")) {
    const [verb, ...words] = move.split(" ");
    const powerup = verb === "buy" || verb === "use" ? { powerup: words.shift() } : {};
    const aim = verb === "use" ? "target" : "tile";
    await member.autocomplete(verb, aim, "", powerup);
    preview = await member.run(verb, words.length > 0 ? { ...powerup, [aim]: words.join(" ") } : powerup);
  }
  return member.press(preview, "Publish");
}

/** Plays a server's next remix. `post` gives its post once that is out, alone or merged with others. */
export async function playNext({ server, next }, drafted: boolean) {
  const { player, moves } = next.shift();
  const member = server.members.get(player);
  const reply = await (drafted && moves !== "pass" ? draft(member, moves) : member.run("remix", { moves }));
  const number = /Published as remix (#\d+)/.exec(reply.text)?.[1];
  if (!number) throw new Error(`"${moves}" wasn't published: ${reply.text}`);
  const post = () => server.general.matching(`**Remix ${number}**`)[0];
  return {
    server,
    remix: Number(number.slice(1)),
    post,
    answerMs: reply.answerMs,
    askedAt: Date.now() - reply.answerMs,
  };
}

/** Remixes start by the clock in random servers, however slow the bot is. Those of one server keep their order. */
export async function byTheClock(tables, perSecond: number, seconds: number) {
  const random = seededRandom(1);
  const turns = tables.map(() => Promise.resolve());
  const [published, failures] = [[], []];
  const start = performance.now();
  for (let index = 0; index < seconds * perSecond; index++) {
    await sleep(Math.max(0, start + (1000 * index) / perSecond - performance.now()));
    const at = Math.floor(random() * tables.length);
    turns[at] = turns[at]
      .then(async () => published.push(await playNext(tables[at], index % DRAFTED_EVERY === 0)))
      .catch((error) => failures.push(error));
  }
  await Promise.all(turns);
  return { published, failures, playedMs: performance.now() - start };
}

async function setUp(discord: StandIn, folder: string) {
  const app = openQuietly(folder);
  const tables = [];
  for (let variant = 0; variant < SERVERS; variant++) {
    const { record, next } = seasonAfter(600 + 10 * variant, variant);
    tables.push({ ...(await addRunningSeason(discord, app, pack(record), variant)), next });
  }
  const { server: cinema } = await addRunningSeason(discord, app, pack(seasonAfter(LONG).record));
  await app.close();
  return { tables, cinema };
}

/** When a remix's picture came into the archive, if it has. */
function archivedAt(folder: string, { server, remix }) {
  const name = `remix-${String(remix).padStart(5, "0")}-`;
  const path = archivedIn(folder, server).find((each) => each.includes(name) && each.endsWith(".png"));
  return path && statSync(path).mtimeMs;
}

/** A backlog that grows makes the last third's waits longer than the first's. */
function growth(waits: number[]): Figure {
  const third = waits.length / 3;
  const [first, last] = [median(waits.slice(0, third)), median(waits.slice(2 * third))];
  return slower("Posted, last third against first", last, first, 1.5);
}

/** Counted, not timed: the archive catches up once play stops, which shortens the last waits. */
function archiveBacklog(remixes: { askedAt: number; archivedAt: number }[]): Figure {
  const waitingAt = (share: number) => {
    const now = remixes[Math.ceil(share * remixes.length) - 1].askedAt;
    return remixes.filter(({ askedAt, archivedAt }) => askedAt <= now && archivedAt > now).length;
  };
  const counts = [1 / 3, 2 / 3, 1].map(waitingAt);
  return {
    what: "Not yet archived, after each third",
    value: counts.join(", "),
    target: "≤ 1.5× the first",
    met: counts[2] <= 1.5 * counts[0],
  };
}

function gameFigures(idle, loaded): Figure[] {
  const taps = (turns) => turns.flatMap((turn) => turn.taps);
  const pings = (turns) => turns.map(({ pingMs }) => pingMs);
  return [
    { what: "Quick games' turns", value: String(loaded.length), baseline: String(idle.length) },
    ...Object.entries({ "A tap to its picture": taps, "Publish to the next ping": pings }).flatMap(
      ([what, times]) => [
        {
          what: `${what}, median`,
          value: duration(median(times(loaded))),
          baseline: duration(median(times(idle))),
        },
        slower(`${what}, 99%`, percentile(times(loaded), 99), percentile(times(idle), 99), 2),
      ],
    ),
  ];
}

export async function benchLoad(): Promise<Figure[]> {
  const discord = await StandIn.start({ keepFiles: false });
  const folder = newFolder();
  const { tables, cinema } = await setUp(discord, folder);
  const gameServers = addGameServers(discord, GAMES);
  const bot = await hostBot(discord, folder);

  // A bot that gets this busy has been running: its code is compiled, and it has drawn each board before.
  const games = await Promise.all(gameServers.map(startGame));
  await Promise.all(games.map((game) => playTurn(game)));
  Object.assign(discord.network.conditions, NETWORK);
  const idleTurns = [];
  for (let round = 0; round < IDLE_TURNS; round++)
    for (const game of games) idleTurns.push(await playTurn(game));
  const warmUp = await Promise.all(
    tables.map(async (table, index) => {
      await sleep(WARM_UP_GAP_MS * index);
      return playNext(table, index % DRAFTED_EVERY === 0);
    }),
  );
  for (const remix of warmUp) await waitFor(() => remix.post() && archivedAt(folder, remix), "a first post");
  discord.ackTimes.length = 0;
  const cpuAtStart = bot.cpuMs();
  const pinEdits = () => tables.reduce((sum, { pin }) => sum + pin.edits, 0);
  const editsAtStart = pinEdits();

  const films = [];
  const [{ published, failures, playedMs }, turns] = await meanwhile(
    Promise.all([byTheClock(tables, REMIXES_A_SECOND, SECONDS), playByTheClock(games, SECONDS)]),
    0,
    async () => {
      const reply = await cinema.addMember("Viewer").run("timelapse", {}, { timeoutMs: 150_000 });
      films.push(reply);
    },
  );
  for (const { files, text } of films) if (files.length === 0) failures.push(new Error(text));
  for (const remix of published)
    await waitFor(() => remix.post() && archivedAt(folder, remix), "a remix's post and picture", 120_000);
  const cpuMs = bot.cpuMs() - cpuAtStart;
  await bot.stop();
  if (failures.length > 0) console.error(failures[0]);

  const lags = published.map(({ post, askedAt }) => post().createdAt - askedAt);
  const archived = published.map((remix) => ({ ...remix, archivedAt: archivedAt(folder, remix) }));
  const archiving = archived.map(({ askedAt, archivedAt }) => archivedAt - askedAt);
  const answers = published.map(({ answerMs }) => answerMs);
  const { ackTimes } = discord;
  return [
    {
      what: "Played",
      value: `${published.length} remixes, ${ackTimes.length} interactions in ${duration(playedMs)}`,
    },
    {
      what: `Timelapses of ${LONG} remixes meanwhile`,
      value: `${films.length}, of ${duration(median(films.map(({ answerMs }) => answerMs)))} each`,
    },
    none("Missed, refused or failed", failures.length + discord.refusals.length),
    ...gameFigures(idleTurns, turns),
    { what: "Acknowledged, median", value: duration(median(ackTimes)) },
    under("Acknowledged, 99%", percentile(ackTimes, 99), 300),
    under("Acknowledged, slowest", Math.max(...ackTimes), 3000),
    { what: "Confirmed, 99%", value: duration(percentile(answers, 99)) },
    { what: "Posts, some of them merged", value: String(new Set(published.map(({ post }) => post())).size) },
    { what: "Posted, median", value: duration(median(lags)) },
    under("Posted, slowest", Math.max(...lags), 1500),
    growth(lags),
    { what: "Archived, slowest", value: duration(Math.max(...archiving)) },
    archiveBacklog(archived),
    { what: "Edits of pinned boards", value: String(pinEdits() - editsAtStart) },
    { what: "Channel requests in the busiest second", value: String(bot.busiestSecond()) },
    { what: "Answered with a 429", value: String(discord.network.exceeded.length) },
    under("Peak memory", Math.max(...bot.memory), MEMORY_LIMIT, megabytes),
    { what: "The bot's CPU time", value: duration(cpuMs) },
  ];
}
