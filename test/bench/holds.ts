import { setImmediate } from "node:timers/promises";
import { tick } from "../../dist/schedule/tick.js";
import { updateMember } from "../../dist/store/members.js";
import { type Figure, under } from "./figures.ts";
import { newFolder, openQuietly, pack, person, store } from "./local.ts";
import { LONG, playerId, seasonAfter } from "./seasons.ts";

const LIMIT_MS = 100;
const FINISHED_SEASONS = 200;
const [LONG_SERVER, OLD_SERVER] = ["1", "2"];

/** The longest that the event loop stood still, during the work and all that it set going. No season is loaded at first. */
async function longestHold(app, work: () => Promise<unknown>) {
  app.states.clear();
  let [longest, working] = [0, true];
  const done = setImmediate()
    .then(work)
    .then(() => app.settled())
    .finally(() => {
      working = false;
    });
  for (let last = performance.now(); working; last = performance.now()) {
    await setImmediate();
    longest = Math.max(longest, performance.now() - last);
  }
  await done;
  return longest;
}

/** One server has a season of 50,000 remixes, and another has finished 200 seasons. */
export async function benchHolds(): Promise<Figure[]> {
  const app = openQuietly(newFolder());
  for (let index = 0; index < FINISHED_SEASONS; index++)
    await store(app, pack(`${seasonAfter(100 + index, index).record}\n! end`), OLD_SERVER);
  await store(app, pack(seasonAfter(500).record), OLD_SERVER);
  const { record, next } = seasonAfter(LONG);
  const packed = pack(record);

  const player = person(app, LONG_SERVER, next[0].player);
  const veteran = person(app, OLD_SERVER, playerId(0));
  const confirm = async (who, question) => who.press((await question).rows[0][0].id);
  const forget = (who) => confirm(who, confirm(who, who.run("privacy")));
  let season: { id: number };
  const playSince = (seenSeq: number) => {
    updateMember(app.db, season.id, next[0].player, { seenSeq });
    return player.run("play");
  };
  const cases = {
    "50,000 remixes: importing": async () => {
      season = await store(app, packed, LONG_SERVER);
    },
    "  /play, after 5,000 remixes away": () => playSince(0.9 * LONG),
    "  /play, after all of them": () => playSince(100),
    "  /remix": () => player.run("remix", { moves: next[0].moves }),
    "  /season undo": () => confirm(player, player.run("season undo", { count: 25 })),
    "  /history player": () => player.run("history", { player: { id: playerId(3), name: "" } }),
    "  /profile": () => player.run("profile"),
    "  /leaderboard": () => player.run("leaderboard"),
    "  /news": () => player.run("news"),
    "  /season players": () => player.run("season players"),
    "  /season status": () => player.run("season status"),
    "  /season export": () => player.run("season export"),
    "  Forget me": () => forget(person(app, LONG_SERVER, playerId(3))),
    "  /season end": () => confirm(player, player.run("season end")),
    "  /season delete": async () => {
      await confirm(player, player.run("season delete", { season: "Season 0" }));
      await tick(app);
    },
    "200 seasons: /profile": () => veteran.run("profile"),
    "  /leaderboard all-time": () => veteran.run("leaderboard", { "all-time": true }),
    "  Ending the next": () => confirm(veteran, veteran.run("season end")),
    "  Forget me, in all": () => forget(veteran),
    "HEX-BOX: /hexbox play": () => veteran.run("hexbox play"),
  };
  const figures = [];
  for (const [what, work] of Object.entries(cases))
    figures.push(under(what, await longestHold(app, work), LIMIT_MS));
  await app.close();
  return figures;
}
