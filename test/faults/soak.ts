import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../src/computer/random.ts";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { StandIn } from "../support/discord/stand-in.ts";
import { PATIENCE_MS, waitFor } from "../support/discord/wait.ts";
import { Child } from "./child.ts";
import { Crowd } from "./crowd.ts";
import { SteppedClock } from "./stepped-clock.ts";
import { ACKNOWLEDGEMENT, REPLY, startSeason, upTo } from "./support.ts";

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

/** These two come once in twenty kills. */
const FORGETTING = { name: "a Forget me under way", forgets: true };
const YEAR_AHEAD = { name: "a year ahead, as the seasons end" };
const ROUND = [...AIMS, FORGETTING, ...AIMS.slice(0, 3), YEAR_AHEAD, ...AIMS.slice(3, 8)];

class Killed extends Error {}

/** Plays until the kill, and gives the name of where it landed. */
async function liveAndDie(discord, start, crowds, aim, delay, stepClock) {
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
    if (aim.forgets) {
      const isConfirming = () => crowds.some(({ confirming }) => confirming);
      await waitFor(isConfirming, aim.name, 2 * WARM_UP_MS).catch(() => undefined);
      // It starts only after a round trip.
      await sleep(2 * delay);
    } else if (!fault) {
      await waitFor(() => confirmed() > before, "a remix", WARM_UP_MS).catch(() => undefined);
      stepClock(bot);
      await sleep(delay);
    }
    fault ??= strike();
    if (fault) await waitFor(() => fault.hits > 0, aim.name, AIM_MS).catch(() => undefined);
  } finally {
    await bot.kill();
  }
  assert.equal(await bot.exit, "SIGKILL", bot.output);
  const landed =
    fault?.hits || (aim.forgets && crowds.some(({ confirming }) => confirming)) ? aim.name : "any moment";
  discord.faults.clear();
  await discord.idle();
  for (const { reason } of await playing) if (!(reason instanceof Killed)) throw reason;
  assert.deepEqual(bot.errors, []);
  return landed;
}

/** Starts a bot whose clock is a year ahead, and kills it once it has told of an end. */
async function dieAYearAhead(discord, start, crowds, delay) {
  const bot = await start().ready();
  await waitFor(() => crowds.some(({ season }) => season.news.matching(/^🏆/).length > 0), "a false end");
  await sleep(delay);
  assert.equal(await bot.kill(), "SIGKILL", bot.output);
  await discord.idle();
  assert.deepEqual(bot.errors, []);
}

export const newTally = () => ({
  kills: {},
  remixes: 0,
  unansweredKept: 0,
  unansweredAbsent: 0,
  boardsDeleted: 0,
  clockSteps: 0,
  falseEnds: 0,
  forgotten: 0,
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
  const clock = new SteppedClock(folder);
  let furthest = 0;
  const stepClock = (running) => {
    if (random() < 0.5) return;
    const offset = Math.round((2 * random() - 1) * HOUR);
    furthest = Math.max(furthest, offset);
    clock.set(offset, running);
    tally.clockSteps++;
  };
  let bot = new Child(discord, folder, clock.env);
  const start = () => {
    if (!bot.running) bot = new Child(discord, folder, clock.env);
    return bot;
  };
  const goAYearAhead = async (crowds, delay) => {
    clock.set(365 * DAY);
    await dieAYearAhead(discord, start, crowds, delay);
    // To a clock that is behind, real remixes would look as false as the end.
    clock.set(furthest);
    await start().ready();
    await Promise.all(crowds.map((crowd) => crowd.mend(folder)));
    return YEAR_AHEAD.name;
  };
  try {
    await bot.ready();
    const crowds = await Promise.all(
      upTo(servers).map(async (number) => {
        // Long enough not to turn up in a file by chance.
        const names = ["Ana", "Bo", "Cy", "Di", "Ed"].map((name) => `${name} of server ${number}`);
        const season = await startSeason(discord.addServer(), { names });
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
      const aim = ROUND[(kill - 1) % ROUND.length];
      const delay = random() * PLAY_MS;
      if (aim.forgets)
        for (const crowd of crowds)
          Object.assign(crowd, { toForget: crowd.forgotten.size + 1, confirming: false });
      const landed = await (aim === YEAR_AHEAD
        ? goAYearAhead(crowds, delay)
        : liveAndDie(discord, start, crowds, aim, delay, stepClock));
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
        await crowd.checkForgotten(folder);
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
