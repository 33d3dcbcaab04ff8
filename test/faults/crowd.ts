import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chooseMoves } from "../../src/computer/player.ts";
import { decide } from "../../src/game/decide.ts";
import { waitOf } from "../../src/game/pace.ts";
import { readLine } from "../../src/game/record/read-line.ts";
import { replay } from "../../src/game/record/replay.ts";
import { writeMove, writeMoves } from "../../src/game/record/write.ts";
import { livingPlayers } from "../../src/game/state.ts";
import { DAY } from "../../src/game/vocabulary.ts";
import { databasePath, inspectDatabase, readDatabase } from "../../src/runtime/database.ts";
import { lastEntry, loadState } from "../../src/store/log.ts";
import { currentSeason } from "../../src/store/seasons.ts";
import { archiveCaughtUp, archivedIn } from "../support/archive.ts";
import { waitFor } from "../support/discord/wait.ts";
import { boardsIn, postedIn, REMIX, upTo } from "./support.ts";

const THROTTLED = /a lot at once/;

function read(folder, query) {
  const db = readDatabase(folder);
  try {
    return query(db);
  } finally {
    db.$client.close();
  }
}

/** One server's players, who remix one after another and remember what the bot confirmed. */
export class Crowd {
  /** The record's remix lines, as far as the players know them. */
  lines = [];
  /** The remix whose answer a kill cut off. */
  unanswered;
  /** The players who were told that they are forgotten, or whom the record no longer has. */
  forgotten = new Set();
  /** Until that many are forgotten, one presses Forget me after each start. */
  toForget = 0;
  /** Set once that press is on its way, for a kill to aim at. */
  confirming = false;

  constructor(season, random, tally) {
    Object.assign(this, { season, random, tally });
  }

  /** The record must hold every confirmed remix, and at most the unanswered one besides. */
  async check(ask = (answer) => answer) {
    const record = await ask(this.season.record());
    this.state = replay(record).state;
    // The lines are remembered under the players' own ids.
    let named = record;
    for (const [seat, player] of this.season.players.entries()) {
      const { id } = this.state.players[seat];
      if (id !== player.id) this.forgotten.add(player);
      if (this.forgotten.has(player)) assert.ok(!record.includes(player.id) && !record.includes(player.name));
      named = named.replaceAll(id, player.id);
    }
    const stored = named.split("\n").filter((line) => /^\d+: (?!join)/.test(line));
    const { line, confirmed, player, draft } = this.unanswered ?? {};
    const counted = Boolean(line) && (confirmed || stored.length > this.lines.length);
    if (counted) this.lines.push(line);
    assert.deepEqual(stored, this.lines);
    this.unanswered = undefined;
    if (line && !confirmed) this.tally[counted ? "unansweredKept" : "unansweredAbsent"]++;
    // A draft goes if and only if its remix counts.
    if (draft && counted) assert.match((await ask(player.press(draft, "Publish"))).text, /out of date/);
    else if (draft) await this.#publish({ line, player, draft }, ask);
  }

  async play(ask) {
    await this.check(ask);
    if (this.forgotten.size < this.toForget) await this.#forget(ask);
    for (;;) await this.#remix(ask);
  }

  #freePlayers() {
    return livingPlayers(this.state)
      .filter((each) => !waitOf(this.state, each, Date.now()))
      .flatMap(({ id }) => this.season.server.members.get(id) ?? []);
  }

  /** Two are left to play on. */
  async #forget(ask) {
    const [player, ...others] = this.#freePlayers();
    if (others.length < 2) return;
    const question = await ask(player.press(await ask(player.run("privacy")), "Forget me"));
    const answer = player.press(question, "Confirm").then(({ text }) => {
      if (text.includes("I have forgotten you")) this.forgotten.add(player);
      else assert.match(text, THROTTLED);
    });
    this.confirming = true;
    await ask(answer);
    await this.check(ask);
  }

  /** A moderator undoes an end that a wrong clock brought. The season must then have its true days. */
  async mend(folder) {
    const { mod, server } = this.season;
    const stored = () => read(folder, (db) => currentSeason(db, server.id));
    if (stored().endedAt === null) return;
    await mod.press(await mod.run("season undo"), "Confirm");
    await mod.run("season resume");
    const { startedAt, endsAt, pausedFor, endedAt, pausedAt } = stored();
    assert.deepEqual([endedAt, pausedAt, endsAt - startedAt - pausedFor], [null, null, 28 * DAY]);
    assert.ok(pausedFor < DAY && replay(await this.season.record()).at < Date.now() + DAY);
    this.tally.falseEnds++;
  }

  /** Backups keep a forgotten person until they age out. No other file may. */
  async checkForgotten(folder) {
    const pending = (db) => db.$client.prepare("SELECT 1 FROM erasures UNION SELECT 1 FROM unarchived").get();
    await waitFor(() => !read(folder, pending), "the last traces to go");
    const files = readdirSync(folder).filter((name) => /^gridremix\.db(-wal)?$/.test(name));
    for (const bytes of files.map((name) => readFileSync(join(folder, name))))
      for (const { id, name } of this.forgotten)
        assert.ok(!bytes.includes(id) && !bytes.includes(name), name);
    this.tally.forgotten += this.forgotten.size;
  }

  async #remix(ask) {
    const free = this.#freePlayers();
    const player = free[Math.floor(this.random() * free.length)];
    const { id } = player;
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
    // A starved machine makes the throttle's work look long.
    if (THROTTLED.test(remix.text)) {
      this.unanswered = undefined;
      return;
    }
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
    await archiveCaughtUp(folder);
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
