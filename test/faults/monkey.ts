import { RESTJSONErrorCodes } from "discord.js";
import { onTestFinished, vi } from "vitest";
import { handlers } from "../../src/cli/handlers.ts";
import { fullName } from "../../src/commands/plumbing/command.ts";
import { chooseMoves } from "../../src/computer/player.ts";
import { seededRandom } from "../../src/computer/random.ts";
import { replay } from "../../src/game/record/replay.ts";
import { writeMoves } from "../../src/game/record/write.ts";
import { nextPlayer } from "../../src/game/rounds.ts";
import { livingPlayers } from "../../src/game/state.ts";
import { HOUR, MINUTE } from "../../src/game/vocabulary.ts";
import { tick } from "../../src/schedule/tick.ts";
import { seasonAt } from "../../src/season/find.ts";
import { viewSeason } from "../../src/season/view.ts";
import { skip } from "../quick/support.ts";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";
import { START } from "../support/table.ts";
import { busyThread, startQuickGame, TURN_SECONDS } from "./monkey-games.ts";
import { inventOptions, pickFrom } from "./monkey-options.ts";
import { remixesIn, upTo } from "./support.ts";

const NAMES = ["Ana *", "@everyone", "שלום", "W".repeat(32)];
const SEASONS = [
  { pace: "free", features: "everything", players: 6 },
  { features: "everything", players: 6 },
  { pace: "free" },
];
const CONFIRMED = /Published as remix(?:es)? #(\d+)/;
const BROKEN_WORDING = /\bundefined\b|\bNaN\b|\[object |\bnull\b|Invalid Date|Infinity|couldn't send/;

/** People in several servers who use every command of the handlers, and press any button that they ever saw. */
export class Monkey {
  /** What must not happen, each with the last things done. */
  findings = [];
  tally = { commands: new Set(), controls: new Set(), actions: 0, remixes: 0, inThreads: 0 };
  #now = START;
  #recent = [];
  #untried = [];

  /** Goes on past `rounds` until every command has been used. */
  static async run({ seed, rounds, drawn }) {
    const monkey = new Monkey();
    // The bot's lots. A sequence would depend on which server drew first.
    const lots = vi.spyOn(Math, "random").mockReturnValue(seededRandom(seed)());
    onTestFinished(() => lots.mockRestore());
    monkey.live = await goLive({ now: () => monkey.#now, drawn, conditions: { seed, latencyMs: 0 } });
    monkey.#hurry();
    const crowds = upTo(SEASONS.length).map((number) =>
      monkey.#crowd(seed * 10 + number, SEASONS[number - 1]),
    );
    // The last server mostly plays quick games, beside its season.
    crowds.push({ ...monkey.#crowd(seed * 10, SEASONS[0]), playsGames: true });
    const random = seededRandom(seed);
    for (let round = 0; round < rounds || monkey.tally.commands.size < handlers.commands.length; round++) {
      await Promise.all(crowds.map((crowd) => monkey.#turn(crowd)));
      await monkey.#passTime(random);
      monkey.#inspect();
    }
    for (const crowd of crowds) await monkey.#checkServer(crowd);
    monkey.#inspect();
    return monkey;
  }

  #hurry() {
    this.live.bot.app.channels.editGap = 0;
  }

  /** The first member has the same id in every server. */
  #crowd(seed, options) {
    const { discord, mod: everywhere } = this.live;
    const server = Object.assign(discord.addServer(), { commandsOpenToAll: true });
    server.addChannel("news");
    server.addMember("Robot", { bot: true });
    server.addRole("winner");
    server.allow("ManageRoles");
    const mod = server.addMember("Mod", {
      manager: true,
      roles: [server.addRole("admin", ["Administrator"], { position: 6 })],
    });
    const players = NAMES.map((name, seat) =>
      server.addMember(name, seat === 0 ? { id: everywhere.id } : {}),
    );
    return { server, mod, players, options, random: seededRandom(seed), seen: [], last: new Map() };
  }

  /** A moderator acts alone, since an undo rightly cancels a post. Players may act at the same moment. */
  #actions(crowd) {
    const { server, mod, players, random } = crowd;
    const { app } = this.live.bot;
    const thread = busyThread(app, server);
    if (crowd.playsGames && !thread && random() < 0.5) return [startQuickGame(app, crowd)];
    const last = thread ?? server.threads.at(-1);
    const channel = last && random() < (crowd.playsGames ? 0.8 : 0.3) ? last : server.general;
    for (const member of [mod, ...players]) member.channel = channel;
    const season = seasonAt(app, { guildId: server.id, channelId: channel.id });
    if (channel === last) this.tally.inThreads++;
    else if (!season || (season.endedAt !== null && random() < 0.3)) return [this.#startSeason(crowd)];
    if (season.pausedAt !== null && random() < 0.3) return [mod.run("season resume")];
    if (random() < 0.3) return [this.#act(crowd, mod)];
    const others = random() < (channel === last ? 0.7 : 0.3) ? [this.#playWell(crowd, season)] : [];
    return [
      ...others,
      ...upTo(random() < 0.3 ? 2 : 1).map(() => this.#act(crowd, pickFrom(random, players))),
    ];
  }

  /** Random moves are seldom legal, and would leave the board as it began. */
  #playWell({ players, random }, season) {
    const { state } = viewSeason(this.live.bot.app, season);
    const next = nextPlayer(state);
    const due = next ? [next] : livingPlayers(state).map(({ id }) => id);
    const player = pickFrom(
      random,
      players.filter(({ id }) => due.includes(id)),
    );
    const moves = player && writeMoves(chooseMoves(state, player.id, this.#now, random));
    return player?.run("remix", { moves: moves || "pass" });
  }

  async #turn(crowd) {
    const { server } = crowd;
    const before = new Set(messagesOf(server));
    for (const reply of await Promise.all(this.#actions(crowd))) {
      const number = Number(CONFIRMED.exec(reply?.text)?.[1]);
      if (!number) continue;
      this.tally.remixes++;
      const posts = () =>
        messagesOf(server)
          .filter((each) => !before.has(each))
          .flatMap(remixesIn)
          .filter((each) => each === number).length;
      await waitFor(posts, `remix #${number}`).catch(() => undefined);
      await this.live.bot.app.settled();
      if (posts() !== 1) this.#found(`remix #${number} was posted ${posts()} times`);
    }
    crowd.seen.push(...messagesOf(server).filter((each) => !before.has(each) && each.rows.length > 0));
  }

  async #startSeason({ mod, players, options }) {
    await mod.run("season start", { name: "Winter", ...options });
    for (const [seat, player] of players.slice(0, 3).entries()) await player.run("join", { block: seat + 1 });
    await mod.run("season edit", { line: `points ${players[0].id} 500` });
  }

  async #act(crowd, member) {
    const { seen, last } = crowd;
    // Its own numbers, so that what people do at the same moment doesn't depend on who is answered first.
    const random = seededRandom(crowd.random() * 2 ** 31);
    const chance = random();
    // People mostly go on where they are, which is what reaches the deeper panels.
    const shown = chance < 0.7 ? last.get(member) : chance < 0.8 ? pickFrom(random, seen) : undefined;
    try {
      const reply = await (this.#press(random, member, shown) ?? this.#command(random, member));
      this.tally.actions++;
      if (BROKEN_WORDING.test(reply.text)) this.#found(`a reply reads: ${reply.text}`);
      last.set(member, reply);
      if (reply.buttons.length + reply.menus.length > 0) seen.push(reply);
      return reply;
    } catch (error) {
      this.#found(error.message);
    }
  }

  #press(random, member, shown) {
    const controls = [...(shown?.buttons ?? []), ...(shown?.menus ?? [])].filter(
      (each) => each.custom_id && !each.disabled,
    );
    const primary = controls.filter(({ label }) => /^(Publish|1 )/.test(label));
    const control = pickFrom(random, primary.length > 0 && random() < 0.5 ? primary : controls);
    if (!control) return undefined;
    const { custom_id: id, options } = control;
    const value = options && pickFrom(random, options).value;
    this.tally.controls.add(id.split(":")[0]);
    this.#note(member, `presses ${id} ${value ?? ""}`);
    return options ? member.pickId(shown, id, value) : member.pressId(shown, id);
  }

  /** Every command comes up once before any comes again, but for `/play`, which keeps the game going. */
  async #command(random, member) {
    if (this.#untried.length === 0) this.#untried = [...handlers.commands];
    const fitting = this.#untried.filter(({ group }) => Boolean(group?.forModerators) === member.manager);
    const command = pickFrom(random, fitting.length > 0 && random() < 0.9 ? fitting : this.#untried);
    if (!member.manager && random() < 0.2) return member.run("play");
    this.#untried = this.#untried.filter((each) => each !== command);
    const name = fullName(command);
    this.tally.commands.add(name);
    const options = await inventOptions(random, member, name, command.options);
    this.#note(
      member,
      `/${name} ${JSON.stringify(options, (key, value) => (key && value?.name) || value).slice(0, 200)}`,
    );
    return member.run(name, options);
  }

  async #passTime(random) {
    await this.live.bot.app.settled();
    const chance = random();
    this.#now += Math.round(random() * (chance < 0.1 ? 20 * HOUR : MINUTE));
    if (chance < 0.2) await tick(this.live.bot.app);
    if (chance < 0.1) await skip(this.live, TURN_SECONDS * 1000);
    if (chance > 0.99) {
      await this.live.restart();
      this.#hurry();
    }
    await this.live.bot.app.settled();
  }

  /** Each season's and game's record replays to what the bot holds, and nothing that was posted is garbled or pings everyone. */
  async #checkServer({ server, mod }) {
    const { app } = this.live.bot;
    for (const channel of [server.general, ...server.threads]) {
      const season = seasonAt(app, { guildId: server.id, channelId: channel.id });
      if (!season) continue;
      mod.channel = channel;
      this.#now += MINUTE;
      const replayed = replay((await mod.run("season export")).files[0].data);
      const essence = ({ remix, players }) =>
        JSON.stringify([remix, players.map(({ id, points }) => [id, points])]);
      if ("refusal" in replayed || essence(replayed.state) !== essence(viewSeason(app, season).state)) {
        this.#found(`the record of ${season.name} in ${server.name} doesn't replay to its state`);
      }
    }
    for (const { text, pinged } of messagesOf(server)) {
      if (BROKEN_WORDING.test(text) || pinged.includes("everyone")) this.#found(`a post reads: ${text}`);
    }
  }

  #inspect() {
    const { logged, discord } = this.live;
    for (const { msg, err } of logged.splice(0)) this.#found(`logged: ${msg} ${err?.stack ?? ""}`);
    for (const { route, code, message } of discord.refusals.splice(0)) {
      // An edit may cross the message's deletion.
      const crossed = route.startsWith("PATCH /channels/") && code === RESTJSONErrorCodes.UnknownMessage;
      if (!crossed) this.#found(`${route}: ${message}`);
    }
    for (const { route, global } of discord.network.exceeded.splice(0)) {
      if (global) this.#found(`${route} passed the global limit`);
    }
  }

  #note(member, action) {
    this.#recent = [...this.#recent.slice(-5), `${member.channel.server.name}, ${member.name}: ${action}`];
  }

  #found(what) {
    this.findings.push({ what, after: this.#recent });
  }
}

function messagesOf(server) {
  return [...server.channels.values(), ...server.threads].flatMap((channel) => channel.messages);
}
