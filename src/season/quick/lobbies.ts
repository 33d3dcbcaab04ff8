import { and, count, eq, inArray, isNull, sql } from "drizzle-orm";
import { SEATS } from "../../game/quick.ts";
import { findLiving } from "../../game/state.ts";
import type { Db } from "../../runtime/database.ts";
import { guilds } from "../../runtime/schema.ts";
import type { Storage, Topic } from "../../runtime/transaction.ts";
import { members } from "../../store/people-schema.ts";
import { seasons } from "../../store/schema.ts";
import type { Season } from "../../store/seasons.ts";
import { cleanName } from "../players.ts";
import type { Failure } from "../refusal.ts";
import { type Person, type Tx, viewSeason } from "../view.ts";
import { lobbies, lobbySeats } from "./schema.ts";

/** By lobby. */
export const LOBBY_CHANGED: Topic<number> = { name: "lobby changed" };

export const MOST_SEATS = Math.max(...SEATS);

/** At one time. A server's lobbies count as games. */
const MOST_GAMES = { person: 3, server: 20 };

type LobbyRow = typeof lobbies.$inferSelect;
export type Lobby = LobbyRow & { people: Person[] };
export type LobbyWish = Pick<
  Lobby,
  "guildId" | "channelId" | "computers" | "level" | "rounds" | "seconds" | "locale"
> & {
  rematchOf?: number;
};

const IS_WAITING = inArray(lobbies.phase, ["open", "starting"]);
const IS_RUNNING_GAME = and(eq(seasons.kind, "quick"), isNull(seasons.endedAt));

export function findLobby(db: Db, id: number): Lobby | undefined {
  const row = db.select().from(lobbies).where(eq(lobbies.id, id)).get();
  const people = db
    .select({ id: lobbySeats.userId, name: lobbySeats.name })
    .from(lobbySeats)
    .where(eq(lobbySeats.lobbyId, id))
    .orderBy(sql`rowid`)
    .all();
  return row && { ...row, people };
}

export function rematchLobby(db: Db, seasonId: number): Lobby | undefined {
  const row = db
    .select()
    .from(lobbies)
    .where(and(eq(lobbies.rematchOf, seasonId), IS_WAITING))
    .get();
  return row && findLobby(db, row.id);
}

export function lobbyIds(db: Db): number[] {
  return db
    .select({ id: lobbies.id })
    .from(lobbies)
    .all()
    .map(({ id }) => id);
}

/** For what its message doesn't show. */
export function noteLobby(db: Db, id: number, change: Partial<LobbyRow>): void {
  db.update(lobbies).set(change).where(eq(lobbies.id, id)).run();
}

export function changeLobby({ db, commits }: Storage, id: number, change: Partial<LobbyRow> = {}): Lobby {
  db.update(lobbies)
    .set({ ...change, revision: sql`${lobbies.revision} + 1` })
    .where(eq(lobbies.id, id))
    .run();
  commits.emit(LOBBY_CHANGED, id);
  return findLobby(db, id) as Lobby;
}

export function deleteLobby(db: Db, id: number): void {
  db.delete(lobbies).where(eq(lobbies.id, id)).run();
}

/** The running games in which a person still has land. */
function gamesPlayedBy(tx: Tx, guildId: string, userId: string): Season[] {
  return tx.db
    .select({ season: seasons })
    .from(seasons)
    .innerJoin(members, and(eq(members.seasonId, seasons.id), eq(members.playerId, userId)))
    .where(and(eq(seasons.guildId, guildId), IS_RUNNING_GAME))
    .all()
    .flatMap(({ season }) => (findLiving(viewSeason(tx, season).state, userId) ? season : []));
}

function checkPersonsRoom(tx: Tx, guildId: string, userId: string): Failure | undefined {
  const threadIds = gamesPlayedBy(tx, guildId, userId).map(({ boardChannelId }) => boardChannelId);
  return threadIds.length >= MOST_GAMES.person
    ? { refusal: { code: "own-games-full", threadIds } }
    : undefined;
}

function checkServersRoom({ db }: Tx, guildId: string): Failure | undefined {
  const total = { total: count() };
  const running = db
    .select(total)
    .from(seasons)
    .where(and(eq(seasons.guildId, guildId), IS_RUNNING_GAME));
  const waiting = db
    .select(total)
    .from(lobbies)
    .where(and(eq(lobbies.guildId, guildId), IS_WAITING));
  return (running.get()?.total ?? 0) + (waiting.get()?.total ?? 0) >= MOST_GAMES.server
    ? { refusal: { code: "server-games-full", most: MOST_GAMES.server } }
    : undefined;
}

export function openLobby(tx: Tx, wish: LobbyWish, starter: Person): Lobby | Failure {
  const full = checkPersonsRoom(tx, wish.guildId, starter.id) ?? checkServersRoom(tx, wish.guildId);
  if (full) return full;
  const { number } = tx.db
    .update(guilds)
    .set({ lobbiesOpened: sql`${guilds.lobbiesOpened} + 1` })
    .where(eq(guilds.id, wish.guildId))
    .returning({ number: guilds.lobbiesOpened })
    .get();
  const row = tx.db
    .insert(lobbies)
    .values({ ...wish, number })
    .returning()
    .get();
  return seat(tx, { ...row, people: [] }, starter);
}

export function joinLobby(tx: Tx, lobby: Lobby, person: Person): Lobby | Failure {
  if (isSeated(lobby, person.id)) return { refusal: { code: "seated-already" } };
  if (lobby.people.length === MOST_SEATS) return { refusal: { code: "table-full", seats: MOST_SEATS } };
  return checkPersonsRoom(tx, lobby.guildId, person.id) ?? seat(tx, lobby, person);
}

/** A person waits in one lobby at a time, and at a full table takes a computer's seat. */
function seat(tx: Tx, { id, guildId, people, computers }: Lobby, person: Person): Lobby {
  const elsewhere = tx.db
    .select({ id: lobbies.id })
    .from(lobbySeats)
    .innerJoin(lobbies, eq(lobbies.id, lobbySeats.lobbyId))
    .where(and(eq(lobbySeats.guildId, guildId), eq(lobbySeats.userId, person.id), eq(lobbies.phase, "open")))
    .all();
  for (const other of elsewhere) leaveLobby(tx, findLobby(tx.db, other.id) as Lobby, person.id);
  const name = cleanName(person.name, person.id);
  tx.db.insert(lobbySeats).values({ lobbyId: id, guildId, userId: person.id, name }).run();
  return changeLobby(tx, id, { computers: Math.min(computers, MOST_SEATS - people.length - 1) });
}

export function isSeated({ people }: Lobby, userId: string): boolean {
  return people.some(({ id }) => id === userId);
}

export function checkSeated(lobby: Lobby, userId: string): Failure | undefined {
  return isSeated(lobby, userId) ? undefined : { refusal: { code: "not-seated" } };
}

/** The last to leave closes it. */
export function leaveLobby(tx: Tx, { id, people }: Lobby, userId: string): Lobby {
  tx.db
    .delete(lobbySeats)
    .where(and(eq(lobbySeats.lobbyId, id), eq(lobbySeats.userId, userId)))
    .run();
  return changeLobby(tx, id, people.length === 1 ? { phase: "deserted" } : {});
}

export function addLobbyComputer(tx: Tx, { id, people, computers }: Lobby): Lobby | Failure {
  return people.length + computers < MOST_SEATS
    ? changeLobby(tx, id, { computers: computers + 1 })
    : { refusal: { code: "table-full", seats: MOST_SEATS } };
}
