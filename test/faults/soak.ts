import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { chooseMoves } from "../../src/computer/player.ts";
import { seededRandom } from "../../src/computer/random.ts";
import { decide } from "../../src/game/decide.ts";
import { waitOf } from "../../src/game/pace.ts";
import { readLine } from "../../src/game/record/read-line.ts";
import { replay } from "../../src/game/record/replay.ts";
import { writeMove, writeMoves } from "../../src/game/record/write.ts";
import { livingPlayers } from "../../src/game/state.ts";
import { databasePath, inspectDatabase } from "../../src/runtime/database.ts";
import { lastEntry, loadState } from "../../src/store/log.ts";
import { currentSeason } from "../../src/store/seasons.ts";
import { StandIn } from "../support/discord/stand-in.ts";
import { PATIENCE_MS, waitFor } from "../support/discord/wait.ts";
import { Child } from "./child.ts";
import {
  ACKNOWLEDGEMENT,
  archivedIn,
  boardsIn,
  postedIn,
  REMIX,
  REPLY,
  startSeason,
  upTo,
} from "./support.ts";

const POST = /^POST \/channels\//;
/** The longest that a new bot takes to get going, plays on before a kill is aimed, and waits for the aim's request. */
const WARM_UP_MS = 5000;
const PLAY_MS = 400;
const AIM_MS = 2500;

/** Where kills land. Most wait for a request; those `atLogin` strike the recovery from the kill before. */
const AIMS = [
  { name: "a post arrived, unanswered", route: POST, accepted: true },
  { name: "recovery: a search of the history", route: /^GET \/channels\//, atLogin: true },
  { name: "a reply on its way", route: REPLY },
  { name: "any moment" },
  { name: "a post on its way", route: POST },
  { name: "recovery: the first post", route: POST, accepted: true, atLogin: true },
  { name: "an acknowledgement arrived, unanswered", route: ACKNOWLEDGEMENT, accepted: true },
  { name: "any moment" },
  { name: "a reply arrived, unanswered", route: REPLY, accepted: true },
  { name: "any moment" },
];

/** One server's players, who remix one after another and remember what the bot confirmed. */
class Crowd {
  /** The record's remix lines, as far as the players know them. */
  lines = [];
  /** The remix whose answer a kill cut off. */
  unanswered;

  constructor(season, random, tally) {
    Object.assign(this, { season, random, tally });
  }

  /** The record must hold every confirmed remix, and at most the unanswered one besides. */
  async check(ask = (answer) => answer) {
    const record = await ask(this.season.record());
    const stored = record.split("\n").filter((line) => /^\d+: (?!join)/.test(line));
    const { line, confirmed, player, draft } = this.unanswered ?? {};
    const counted = Boolean(line) && (confirmed || stored.length > this.lines.length);
    if (counted) this.lines.push(line);
    assert.deepEqual(stored, this.lines);
    this.state = replay(record).state;
    this.unanswered = undefined;
    if (line && !confirmed) this.tally[counted ? "unansweredKept" : "unansweredAbsent"]++;
    // A draft goes if and only if its remix counts.
    if (draft && counted) assert.match((await ask(player.press(draft, "Publish"))).text, /out of date/);
    else if (draft) await this.#publish({ line, player, draft }, ask);
  }

  async play(ask) {
    await this.check(ask);
    for (;;) await this.#remix(ask);
  }

  async #remix(ask) {
    const free = livingPlayers(this.state).filter((each) => !waitOf(this.state, each, Date.now()));
    const { id } = free[Math.floor(this.random() * free.length)];
    const player = this.season.server.members.get(id);
    const moves = chooseMoves(this.state, id, Date.now(), this.random);
    if (!["claim", "attack"].includes(moves[0]?.verb) || this.random() < 0.7) {
      await this.#publish({ line: `${id}: ${writeMoves(moves)}`, player }, ask);
    } else {
      // A kill may have left a draft behind.
      const panel = await ask(player.run("play"));
      if (panel.buttons.some(({ label }) => label === "Discard")) await ask(player.press(panel, "Discard"));
      const [verb, tile] = writeMove(moves[0]).split(" ");
      const draft = await ask(player.run(verb, { tile }));
      await this.#publish({ line: `${id}: ${verb} ${tile}`, player, draft }, ask);
    }
    await ask(sleep(this.random() * 150));
  }

  async #publish(remix, ask) {
    const { line, player, draft } = remix;
    this.unanswered = remix;
    const answer = draft
      ? player.press(draft, "Publish")
      : player.run("remix", { moves: line.split(": ")[1] });
    // An answer that was on its way when the bot died still confirms.
    await ask(
      answer.then((reply) => {
        remix.confirmed = reply.text.includes("Published as");
        remix.text = reply.text;
      }),
    );
    assert.ok(remix.text.includes(`Published as remix #${this.state.remix + 1}.`), remix.text);
    this.lines.push(line);
    this.unanswered = undefined;
    this.state = decide(this.state, readLine(line), Date.now()).state;
  }

  /** Each remix is posted once and in order, with its picture, and there is one live board. */
  async checkPosts(folder) {
    const { channel, server, posted } = this.season;
    const { remix } = this.state;
    await posted(remix);
    await waitFor(
      () => channel.pins[0]?.text.includes(` ${remix.toLocaleString("en-US")} remixes`),
      "the board",
    );
    assert.deepEqual(postedIn(channel), upTo(remix));
    assert.ok(channel.matching(REMIX).every(({ files }) => files.length === 1));
    assert.deepEqual(boardsIn(channel), channel.pins);
    assert.equal(channel.pins.length, 1);
    const archived = archivedIn(folder, server).map((path) =>
      Number(/remix-(\d+)-entry-\d+\.png$/.exec(path)?.[1]),
    );
    assert.deepEqual(
      archived.sort((a, b) => a - b),
      upTo(remix),
    );
    const stored = inspectDatabase(databasePath(folder), (db) => {
      const { id } = currentSeason(db, server.id);
      return loadState(db, id, lastEntry(db, id).seq);
    });
    assert.deepEqual(stored, this.state);
  }
}

class Killed extends Error {}

/** Plays until the kill, and gives the name of where it landed. */
async function liveAndDie(discord, start, crowds, aim, delay) {
  const confirmed = () => crowds.reduce((sum, { lines }) => sum + lines.length, 0);
  const before = confirmed() + crowds.length;
  const strike = () => aim.route && discord.faults.hold(aim.route, { accepted: aim.accepted });
  let fault = aim.atLogin ? strike() : undefined;
  const bot = start();
  const death = bot.exit.then(() => Promise.reject(new Killed()));
  const ask = (answer) => Promise.race([answer, death]);
  const playing = Promise.allSettled(crowds.map((crowd) => ask(bot.ready()).then(() => crowd.play(ask))));
  try {
    await bot.ready();
    if (!fault) {
      await waitFor(() => confirmed() > before, "a remix", WARM_UP_MS).catch(() => undefined);
      await sleep(delay);
    }
    fault ??= strike();
    if (fault) await waitFor(() => fault.hits > 0, aim.name, AIM_MS).catch(() => undefined);
  } finally {
    await bot.kill();
  }
  assert.equal(await bot.exit, "SIGKILL", bot.output);
  const landed = fault?.hits ? aim.name : "any moment";
  discord.faults.clear();
  await discord.idle();
  for (const { reason } of await playing) if (!(reason instanceof Killed)) throw reason;
  assert.deepEqual(bot.errors, []);
  return landed;
}

export const newTally = () => ({
  kills: {},
  remixes: 0,
  unansweredKept: 0,
  unansweredAbsent: 0,
  boardsDeleted: 0,
});

/**
 * Kills a bot again and again while servers play, and throws at the first thing lost, doubled or out of order.
 * Soaks that run side by side may share a tally.
 */
export async function soak({
  kills,
  seed,
  folder,
  conditions,
  servers = 3,
  tally = newTally(),
  onKill = () => undefined,
}) {
  const random = seededRandom(seed);
  const discord = await StandIn.start({ ...conditions, seed, ackDeadlineMs: PATIENCE_MS });
  let bot = new Child(discord, folder);
  const start = () => {
    if (!bot.running) bot = new Child(discord, folder);
    return bot;
  };
  try {
    await bot.ready();
    const crowds = await Promise.all(
      upTo(servers).map(async (number) => {
        const season = await startSeason(discord.addServer(), { names: ["Ana", "Bo", "Cy", "Di"] });
        return new Crowd(season, seededRandom(seed * servers + number), tally);
      }),
    );

    for (const kill of upTo(kills)) {
      // Half the restarts come too late for a nonce to help.
      if (random() < 0.5 && !bot.running) discord.forgetNonces();
      const [board] = crowds[kill % servers].season.channel.pins;
      if (random() < 0.3 && board) {
        board.delete();
        tally.boardsDeleted++;
      }
      const aim = AIMS[(kill - 1) % AIMS.length];
      const landed = await liveAndDie(discord, start, crowds, aim, random() * PLAY_MS);
      tally.kills[landed] = (tally.kills[landed] ?? 0) + 1;
      onKill();
    }

    discord.forgetNonces();
    await start().ready();
    await Promise.all(
      crowds.map(async (crowd) => {
        await crowd.check();
        // That may have published a draft, whose exact time only the record knows.
        await crowd.check();
        // The bot learns of a deleted board when it next has a reason to look.
        await crowd.season.mod.run("board");
        await crowd.checkPosts(folder);
        tally.remixes += crowd.state.remix;
      }),
    );
    assert.equal(await bot.kill("SIGTERM"), 0);
    assert.deepEqual(bot.errors, []);
    return tally;
  } finally {
    await bot.kill();
    await discord.close();
  }
}
