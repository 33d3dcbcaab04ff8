import { StandIn } from "../support/discord/stand-in.ts";
import { duration, type Figure, megabytes, percentile, under } from "./figures.ts";
import { addRunningSeason, hostBot, meanwhile } from "./host.ts";
import { newFolder, openQuietly, pack } from "./local.ts";
import { LONG, playerId, seasonAfter } from "./seasons.ts";

/** One server imports a long season, exports it and deletes it, while someone in another types. */
export async function benchImport(): Promise<Figure[]> {
  const discord = await StandIn.start({ keepFiles: false });
  const folder = newFolder();
  const app = openQuietly(folder);
  const { server } = await addRunningSeason(discord, app, pack(seasonAfter(600).record));
  await app.close();
  const moderator = discord.addServer().addMember("Mod", { manager: true });
  const file = { name: "season.txt", data: Buffer.from(seasonAfter(LONG).record) };
  const bot = await hostBot(discord, folder);

  const moderate = async () => {
    const imported = await moderator.run("season import", { file });
    if (!imported.text.includes("Imported")) throw new Error(imported.text);
    const exported = await moderator.run("season export");
    const deleted = await moderator.press(
      await moderator.run("season delete", { season: "Season 0" }),
      "Confirm",
    );
    return [imported, exported, deleted].map(({ answerMs }) => duration(answerMs));
  };
  const typist = server.members.get(playerId(0));
  const times = await meanwhile(moderate(), 20, () => typist.autocomplete("attack", "tile"));
  await bot.stop();
  return [
    { what: "Import, export, delete", value: times.join(", ") },
    under("Acknowledged, 99%", percentile(discord.ackTimes, 99), 300),
    under("Acknowledged, slowest", Math.max(...discord.ackTimes), 3000),
    under("Peak memory", Math.max(...bot.memory), 600e6, megabytes),
  ];
}
