import type { ComputerLevel } from "../../computer/levels/index.ts";
import { type Random, shuffled } from "../../computer/random.ts";
import { QUICK_ROUNDS, quickOpening, seatsFor } from "../../game/quick.ts";
import type { Locale } from "../../language/wording.ts";
import { ensureGuild } from "../../runtime/servers.ts";
import { updateMember } from "../../store/members.ts";
import { insertSeason, type Season, updateSeason } from "../../store/seasons.ts";
import { withDueCalm, writeQuietly } from "../append.ts";
import { noteChange } from "../changes.ts";
import { computerName } from "../computers.ts";
import { giveLook } from "../players.ts";
import { type Person, type SeasonView, type Tx, thisSecond, viewSeason } from "../view.ts";
import { pruneGames } from "./pruning.ts";
import { games } from "./schema.ts";

export interface GameSetup {
  kind: Exclude<Season["kind"], "season">;
  guildId: string;
  title: string;
  /** Of its posts, if it has a thread. */
  locale?: Locale;
  /** The first is its starter. */
  people: readonly [Person, ...Person[]];
  /** One more fills an odd table. */
  computers: number;
  level: ComputerLevel;
  rounds?: number;
  /** Of a person's turn. Without it there is no clock. */
  seconds?: number;
  /** Milliseconds before each turn of a computer. */
  computerGap?: number;
  /** Where a quick game is posted. */
  thread?: { id: string; parentId: string };
}

/** Seats everyone by lot, and starts. The first round's order is by lot too, but someone who plays alone goes first. */
export function dealGame(tx: Tx, deal: GameSetup, random: Random = Math.random): SeasonView {
  const { kind, guildId, people, level, thread } = deal;
  const seats = seatsFor(people.length + deal.computers);
  if (!seats) throw new Error("no table has that many seats");
  const computers = Array.from({ length: seats - people.length }, (_, index) => ({
    id: `cpu-${index + 1}`,
    name: computerName(index + 1),
  }));
  const players = kind === "quick" ? shuffled([...people, ...computers], random) : [...people, ...computers];
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const blocks = shuffled(
    players.map((_, index) => index + 1),
    random,
  );

  ensureGuild(tx, guildId);
  const channelId = thread?.id ?? "";
  const channels = { boardChannelId: channelId, newsChannelId: channelId };
  const row = {
    kind,
    guildId,
    name: deal.title,
    locale: deal.locale,
    startedAt: thisSecond(tx),
    ...channels,
  };
  let view = viewSeason(tx, insertSeason(tx.db, row));
  const seasonId = view.season.id;
  for (const entry of quickOpening([...names.keys()], blocks, deal.rounds ?? QUICK_ROUNDS)) {
    if (entry.type === "join") {
      giveLook(tx, view, entry.player, names.get(entry.player));
      updateMember(tx.db, seasonId, entry.player, { level });
      view = { ...view, looks: viewSeason(tx, view.season).looks };
    }
    view = writeQuietly(tx, view, entry);
  }
  const { seq } = withDueCalm(tx, view);

  tx.db
    .insert(games)
    .values({
      seasonId,
      starterId: people[0].id,
      parentChannelId: thread?.parentId,
      level,
      seconds: deal.seconds,
      computerGap: deal.computerGap ?? 0,
      toldSeq: seq,
    })
    .run();
  pruneGames(tx, view.season);
  noteChange(tx, seasonId);
  return viewSeason(tx, updateSeason(tx.db, seasonId, { startingSeq: seq }));
}
