import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { openApp } from "../../src/app.ts";
import { handlers } from "../../src/cli/handlers.ts";
import {
  findCommand,
  findControl,
  runCommand,
  runControl,
  suggest,
} from "../../src/commands/plumbing/dispatch.ts";
import { isPinnedBoard } from "../../src/delivery/pinned.ts";
import { wordMessage } from "../../src/language/message.ts";
import { resume, tick } from "../../src/schedule/tick.ts";
import { viewSeason } from "../../src/season/view.ts";
import { currentSeason } from "../../src/store/seasons.ts";
import { dataFolder, skipDiskWaits } from "./database.ts";
import { notingPainter, realPainter, runWithoutThread } from "./painters.ts";

let lastId = 1_200_000_000_000_000_000n;
/** 19 digits, like Discord's: more than a JavaScript number holds. */
const nextId = () => String(++lastId);

/** A Monday. */
export const START = Date.parse("2027-01-04T12:00:00Z");

export const upload = (name, data) => ({ name, read: async () => Buffer.from(data) });

/** The bot without Discord: real commands and database, with a clock that the test moves. */
export class Table {
  now = START;
  /** What the channels were sent, but for pinned boards: `{ id, channelId, at, text, files, pings }`. */
  posts = [];
  /** The pinned boards, by message id. */
  pinned = new Map();
  /** What a search of a channel looks through: `{ id, text, buttonIds }`. */
  history = [];
  /** Permissions that the bot lacks, or "gone", by channel. */
  lacking = new Map();
  /** Whatever was logged as a warning or worse. The test fails unless this ends empty. */
  logged = [];
  /** A test's own step before each send, which may wait or throw. */
  beforeSend;
  #people = [];
  /** Members who have left the server, by id. */
  departed = new Set();
  /** The members who hold each role that the bot gave. */
  roles = new Map();
  /** What `roleObstacle` says, by role. */
  roleObstacles = new Map();

  /** Without `drawn`, a picture is only a note of what was asked for, in its `asked`. */
  constructor({ throttled = false, drawn = false, folder = dataFolder(), ...options } = {}) {
    this.options = options;
    this.painter = drawn ? realPainter : notingPainter;
    this.folder = folder;
    this.throttled = throttled;
    this.#open();
    onTestFinished(async () => {
      await this.app.close();
      expect(this.logged).toEqual([]);
    });
  }

  #open() {
    const channels = {
      editGap: 0,
      missing: (_guildId, channelId) => this.lacking.get(channelId) ?? [],
      send: async (channelId, outgoing) => {
        const message = wordMessage(outgoing);
        await this.beforeSend?.(message, channelId);
        const sent = { ...message, id: nextId(), channelId, at: this.now };
        if (isPinnedBoard(message)) this.pinned.set(sent.id, sent);
        else this.posts.push(sent);
        return sent.id;
      },
      find: async (_channelId, isIt) => this.history.find(isIt)?.id,
      exists: async (_channelId, id) => this.pinned.has(id),
      edit: async (_channelId, id, message) => {
        const sent = this.pinned.get(id) ?? this.posts.find((post) => post.id === id);
        return sent ? Object.assign(sent, wordMessage(message)) : "gone";
      },
      setPinned: async (_channelId, id, pinned) => void Object.assign(this.pinned.get(id), { pinned }),
      editText: async (_channelId, id, message) =>
        void Object.assign(this.posts.find((post) => post.id === id) ?? {}, {
          text: wordMessage(message).text,
        }),
      inviteLink: () => "https://discord.com/oauth2/authorize?client_id=1",
      member: async (guildId, id) =>
        this.departed.has(id)
          ? undefined
          : this.#people.find((each) => each.guildId === guildId && each.id === id),
      roleObstacle: (_guildId, roleId) => this.roleObstacles.get(roleId),
      setRole: async (_guildId, userId, roleId, has) => {
        const holders = this.roles.get(roleId) ?? new Set();
        this.roles.set(roleId, holders);
        holders[has ? "add" : "delete"](userId);
      },
      remove: async (_channelId, id) => {
        this.pinned.delete(id);
        this.posts = this.posts.filter((post) => post.id !== id);
      },
    };
    const log = pino({ level: "warn" }, { write: (line) => this.logged.push(JSON.parse(line)) });
    this.app = openApp({
      folder: this.folder,
      channels,
      log,
      now: () => this.now,
      throttled: this.throttled,
      painter: this.painter,
      ...this.options,
    });
    skipDiskWaits(this.app);
    if (this.painter === realPainter) return;
    const { jobs } = this.app;
    const run = jobs.run.bind(jobs);
    jobs.run = (task, ...rest) => (task.file.startsWith("web/") ? run : runWithoutThread)(task, ...rest);
  }

  person(name, options = {}) {
    this.#people.push(new Person(this, name, options));
    return this.#people.at(-1);
  }

  /** A season in "free" pace with the news in a channel of its own, and players on blocks 1, 2, 3 and so on. */
  async season(names = ["Ana", "Bo"], options = {}, guildId = "1") {
    const mod = this.person("Mod", { moderator: true, guildId });
    const reply = await mod.run("season start", {
      name: "Winter",
      pace: "free",
      features: "everything",
      news: `${guildId}1`,
      ...options,
    });
    expect(reply.text).toContain("has started");
    const players = names.map((name) => this.person(name, { guildId }));
    for (const [index, player] of players.entries()) await player.run("join", { block: index + 1 });
    return [mod, ...players];
  }

  view(guildId = "1") {
    return viewSeason(this.app, currentSeason(this.app.db, guildId));
  }

  get state() {
    return this.view().state;
  }

  get board() {
    return [...this.pinned.values()].at(-1);
  }

  matching(pattern) {
    return this.posts.filter(({ text }) =>
      typeof pattern === "string" ? text.includes(pattern) : pattern.test(text),
    );
  }

  /** Moves the clock, and runs the minute tick. */
  async pass(milliseconds) {
    this.now += milliseconds;
    await tick(this.app);
    await this.app.settled();
  }

  /** As if each post that has failed had done so that often. */
  restartAfterTries(tries) {
    this.app.db.$client.exec(`UPDATE outbox SET fault = json_set(fault, '$.tries', ${tries})`);
    return this.restart();
  }

  async restart(downtime = 0) {
    await this.app.close();
    this.now += downtime;
    this.#open();
    await resume(this.app);
    await this.app.settled();
  }
}

/** Each action gives `{ text, refused, files, rows, buttons, menu }`, once its posts have gone out. */
class Person {
  constructor(table, name, { moderator = false, guildId = "1", roleIds = [], id = nextId(), locale = "en" }) {
    Object.assign(this, {
      table,
      name,
      moderator,
      managesServer: moderator,
      guildId,
      roleIds,
      id,
      locale,
      bot: false,
    });
  }

  #context(id = randomUUID()) {
    const { guildId, roleIds, moderator: managesServer } = this;
    const user = { id: this.id, name: this.name };
    const request = {
      id,
      guildId,
      channelId: `${guildId}0`,
      user,
      clientLocale: this.locale,
      locale: this.locale,
      managesServer,
      roleIds,
      uploadLimit: 20 * 2 ** 20,
    };
    return { app: this.table.app, request };
  }

  async #shown(answer) {
    const { message: outgoing, refused } = await answer;
    const message = wordMessage(outgoing);
    await this.table.app.settled();
    const { rows = [], files = [] } = message;
    const buttons = rows.filter(Array.isArray).flat();
    const menus = rows.filter((row) => !Array.isArray(row));
    const ids = [...buttons, ...menus].flatMap(({ id }) => id ?? []);
    // Discord's limits hold for every reply of every test.
    expect({
      repeatedIds: ids.filter((id, place) => ids.indexOf(id) < place),
      longIds: ids.filter((id) => id.length > 100),
      extraRows: rows.slice(5),
      crowdedRows: rows.filter((row) => (row.choices ? row.choices.length > 25 : row.length > 5)),
      undescribedFiles: files.filter(({ description }) => !description),
    }).toEqual({ repeatedIds: [], longIds: [], extraRows: [], crowdedRows: [], undescribedFiles: [] });
    return { ...message, refused, files, buttons, menus, menu: menus[0] };
  }

  run(name, options = {}, interactionId = undefined) {
    return this.#shown(runCommand(this.#context(interactionId), findCommand(handlers, name), options));
  }

  suggest(name, option, typed = "", others = {}) {
    return suggest(this.#context(), findCommand(handlers, name), option, typed, others);
  }

  pressId(id, picked = undefined) {
    return this.#shown(runControl(this.#context(), findControl(handlers, id), id, picked));
  }

  press({ rows = [], text }, label) {
    const buttons = rows.filter(Array.isArray).flat();
    const button = buttons.find((each) => fits(each.label, label));
    if (!button)
      throw new Error(`No button ${label} among [${buttons.map((each) => each.label)}] under: ${text}`);
    return this.pressId(button.id);
  }

  /** Picks by label or value. */
  pick({ menus, text }, wanted) {
    for (const menu of menus) {
      const choice = menu.choices.find(({ label, value }) => fits(label, wanted) || value === wanted);
      if (choice) return this.pressId(menu.id, choice.value);
    }
    throw new Error(`No choice ${wanted} under: ${text}`);
  }

  /** Runs a command and presses its Confirm. */
  async confirm(name, options = {}) {
    return this.press(await this.run(name, options), "Confirm");
  }

  /** Publishes moves that must be legal. */
  async remix(moves) {
    const reply = await this.run("remix", { moves });
    expect(reply.text).toContain("Published as");
    return reply;
  }

  /** Adds record lines that must be legal, as a moderator. */
  async edit(...lines) {
    for (const line of lines) expect((await this.run("season edit", { line })).text).toContain("Added");
  }
}

function fits(text, wanted) {
  return typeof wanted === "string" ? text === wanted || text.startsWith(`${wanted} · `) : wanted.test(text);
}
