import { replay } from "../../src/game/record/replay.ts";
import { duration, type Figure, median, slower, timed } from "./figures.ts";
import { newFolder, openQuietly, pack, person, store } from "./local.ts";
import { LONG, playerId, seasonAfter } from "./seasons.ts";

const ROUNDS = { replay: 5, play: 300, look: 40, undo: 15, restart: 25 };
const GUILD = "1";

/** A season in a data folder of its own. Each measure takes one sample, in milliseconds. */
async function seasonOf(remixes: number) {
  const { record, next } = seasonAfter(remixes);
  const folder = newFolder();
  let app = openQuietly(folder);
  await store(app, pack(record), GUILD);
  const upNext = () => person(app, GUILD, next[0].player);
  const time = async (work: () => unknown) => {
    await app.settled();
    return (await timed(work)).ms;
  };
  const publish = (player = upNext(), moves = next.shift().moves) => player.run("remix", { moves });

  return {
    // Samples of equal length meet equally many garbage collections.
    async replay() {
      const repeats = LONG / remixes;
      const ms = await time(() => {
        for (let done = 0; done < repeats; done++) replay(record);
      });
      return ms / repeats;
    },
    publish: () => time(publish),
    autocomplete: () => time(() => upNext().suggest("attack", "tile")),
    history: () => time(() => upNext().run("history", { player: { id: playerId(3), name: "" } })),
    profile: () => time(() => upNext().run("profile")),
    async undo() {
      await upNext().run("remix", { moves: next[0].moves });
      const moderator = person(app, GUILD, playerId(0));
      return time(async () => moderator.press((await moderator.run("season undo")).rows[0][0].id));
    },
    async restart() {
      await app.close();
      const opening = await timed(() => openQuietly(folder));
      app = opening.result;
      this.openings.push(opening.ms);
      return time(publish);
    },
    openings: [] as number[],
    close: () => app.close(),
  };
}

export async function benchLongSeason(): Promise<Figure[]> {
  const short = await seasonOf(LONG / 10);
  const long = await seasonOf(LONG);
  // The two take turns, so that a busy machine slows both.
  const compare = async (what: string, rounds: number, most: number, sample) => {
    const [shortMs, longMs] = [[], []];
    for (let round = 0; round < rounds; round++) {
      shortMs.push(await sample(short));
      longMs.push(await sample(long));
    }
    return slower(what, median(longMs), median(shortMs), most);
  };
  const figures = [
    await compare("Replay", ROUNDS.replay, 12, (season) => season.replay()),
    await compare("Publishing", ROUNDS.play, 1.5, (season) => season.publish()),
    await compare("Autocomplete", ROUNDS.play, 1.5, (season) => season.autocomplete()),
    // It counts the player's remixes, to number its pages.
    await compare("/history player", ROUNDS.look, 2, (season) => season.history()),
    await compare("/profile", ROUNDS.look, 1.5, (season) => season.profile()),
    await compare("Undo", ROUNDS.undo, 1.5, (season) => season.undo()),
    await compare("First command after a restart", ROUNDS.restart, 1.5, (season) => season.restart()),
    {
      what: "Opening and checking the database",
      value: duration(median(long.openings)),
      baseline: duration(median(short.openings)),
    },
  ];
  await Promise.all([short.close(), long.close()]);
  return figures;
}
