import { and, desc, eq, isNotNull, isNull, ne, or, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../runtime/database.ts";
import type { Transaction } from "../../runtime/transaction.ts";
import { activeUnit, type Battle, type Side } from "../rules/battle.ts";
import { compactBattle } from "../rules/limits.ts";
import { countDuel } from "./duelists.ts";
import { hexboxActions, hexboxBattleLevels, hexboxBattles } from "./schema.ts";

// Of those that one member has started in one server.
const BATTLES_KEPT = 100;
const BYTES_KEPT = 16 * 2 ** 20;
/** A battle goes on past this, but its actions are no longer written down. */
export const MAX_ACTION_BYTES = 256 * 2 ** 10;

/** Stands for a player who has asked to be forgotten, in a duel that their rival keeps. */
export const FORGOTTEN = "forgotten";

const ENDINGS = { won: ["wins", "losses"], lost: ["losses", "wins"], draw: ["draws", "draws"] } as const;

type Row = typeof hexboxBattles.$inferSelect;

/** A battle, with who plays it and how far it has got. */
export type Match = Omit<Row, "state" | "actedAt"> & { battle: Battle; actedAt: Record<Side, number> };

/** A battle that is not over, without its board. */
export type OpenMatch = Pick<
  Row,
  "id" | "allyId" | "allyName" | "enemyId" | "enemyName" | "difficulty" | "stage" | "starter" | "actedAt"
> & { levelName: string; activeSide: Side };

function findMatch(tx: Transaction, guildId: string, which: SQL): Match | undefined {
  const row = tx.db
    .select({ match: hexboxBattles, level: hexboxBattleLevels.level })
    .from(hexboxBattles)
    .innerJoin(hexboxBattleLevels, eq(hexboxBattleLevels.battleId, hexboxBattles.id))
    .where(and(eq(hexboxBattles.guildId, guildId), which))
    .get();
  if (!row) return undefined;
  const { state, actedAt, ...facts } = row.match;
  const battle = { ...state, level: row.level };
  return actedAt ? { ...facts, battle, actedAt } : upgrade(tx, { ...facts, battle });
}

/** Version 1.0.0 noted no times, and bounded no ids. Idle time counts from this first look. */
function upgrade({ db, now }: Transaction, old: Omit<Match, "actedAt">): Match {
  const battle = compactBattle(old.battle);
  const { level, ...state } = battle;
  const { bytes } = db.get<{ bytes: number }>(
    sql`SELECT coalesce(max(total), 0) AS bytes FROM (${actionTotals(old.id)})`,
  );
  const awaited = old.stage === "invited" ? "enemy" : (activeUnit(battle)?.kind ?? "ally");
  const added = { actedAt: { ally: 0, enemy: 0, [awaited]: now() }, actionBytes: bytes };
  db.update(hexboxBattles)
    .set({ ...added, state })
    .where(eq(hexboxBattles.id, old.id))
    .run();
  db.update(hexboxBattleLevels).set({ level }).where(eq(hexboxBattleLevels.battleId, old.id)).run();
  return { ...old, ...added, battle };
}

export function matchById(tx: Transaction, guildId: string, id: number): Match | undefined {
  return findMatch(tx, guildId, eq(hexboxBattles.id, id));
}

export function matchStartedBy(tx: Transaction, guildId: string, requestId: string): Match | undefined {
  return findMatch(tx, guildId, eq(hexboxBattles.requestId, requestId));
}

function playedBy(userId: string): SQL | undefined {
  return or(eq(hexboxBattles.allyId, userId), eq(hexboxBattles.enemyId, userId));
}

/** Duels before battles with the computer, and the newest first. */
export function openMatches(db: Db, guildId: string, userId: string, most: number): OpenMatch[] {
  const { id, allyId, allyName, enemyId, enemyName, difficulty, stage, starter, actedAt, state } =
    hexboxBattles;
  const levelName = sql<string>`(SELECT substr(level ->> 'name', 1, 500) FROM ${hexboxBattleLevels} WHERE battleId = hexbox_battles.id)`;
  const activeSide = sql<Side>`(SELECT value ->> 'kind' FROM json_each(${state}, '$.bodies')
    WHERE value ->> 'serial' = (SELECT ${state} ->> '$.activation.serial'))`;
  const isOpen = sql`(${stage} = 'invited' OR ${stage} = 'begun' AND ${state} ->> 'result' IS NULL)`;
  return db
    .select({
      id,
      allyId,
      allyName,
      enemyId,
      enemyName,
      difficulty,
      stage,
      starter,
      actedAt,
      levelName,
      activeSide,
    })
    .from(hexboxBattles)
    .where(and(eq(hexboxBattles.guildId, guildId), playedBy(userId), isOpen))
    .orderBy(desc(isNotNull(enemyId)), desc(id))
    .limit(most)
    .all();
}

type NewMatch = Omit<typeof hexboxBattles.$inferInsert, "state"> & Pick<Match, "battle" | "actedAt">;

export function addMatch(db: Db, { battle, ...facts }: NewMatch): Match {
  const { level, ...state } = battle;
  const { state: _, ...row } = db
    .insert(hexboxBattles)
    .values({ ...facts, state })
    .returning()
    .get();
  db.insert(hexboxBattleLevels).values({ battleId: row.id, level }).run();
  const match = { ...row, battle, actedAt: facts.actedAt };
  dropOldest(db, match);
  return match;
}

/** Saves a change and the actions that made it, as the next revision. */
export function saveMatch(db: Db, match: Match, actions: readonly string[] = []): Match {
  const { id, stage, resigned, timedOut, actedAt, log, recap, earlier } = match;
  const { level: _, ...state } = match.battle;
  const revision = match.revision + 1;
  let { actionBytes } = match;
  for (const line of actions) {
    if (actionBytes > MAX_ACTION_BYTES) break;
    db.insert(hexboxActions).values({ battleId: id, line }).run();
    actionBytes += Buffer.byteLength(line) + 1;
  }
  db.update(hexboxBattles)
    .set({ stage, resigned, timedOut, actedAt, log, recap, earlier, state, revision, actionBytes })
    .where(eq(hexboxBattles.id, id))
    .run();
  countIfOver(db, match);
  dropOldest(db, match);
  return { ...match, revision, actionBytes };
}

/** A duel that is over is never saved again, so it counts once. */
function countIfOver(db: Db, { guildId, allyId, enemyId, stage, battle: { result } }: Match): void {
  if (enemyId === null || stage !== "begun" || !result) return;
  const [ally, enemy] = ENDINGS[result];
  countDuel(db, guildId, allyId, ally);
  countDuel(db, guildId, enemyId, enemy);
}

/** Keeps the battles of whoever started `match` within the limits. One of 1.0.0 has no size until it is opened. */
function dropOldest(db: Db, match: Match): void {
  const starterId = match.starter === "ally" ? match.allyId : match.enemyId;
  db.run(sql`
    DELETE FROM ${hexboxBattles} WHERE id IN (
      SELECT id FROM (
        SELECT id, actedAt, row_number() OVER newest AS place, sum(iif(actedAt IS NULL, 0,
          octet_length(level) + octet_length(state) + octet_length(log) + octet_length(earlier) + actionBytes
        )) OVER newest AS bytes
        FROM ${hexboxBattles} LEFT JOIN ${hexboxBattleLevels} ON battleId = id
        WHERE guildId = ${match.guildId} AND iif(starter = 'ally', allyId, enemyId) = ${starterId}
        WINDOW newest AS (ORDER BY id = ${match.id} DESC, id DESC)
      ) WHERE place > ${BATTLES_KEPT} OR bytes > ${BYTES_KEPT} AND actedAt IS NOT NULL)`);
}

/** Each of a battle's actions, with the size of the file up to its end. */
function actionTotals(battleId: number): SQL {
  return sql`SELECT id, sum(octet_length(line) + 1) OVER (ORDER BY id) AS total
    FROM ${hexboxActions} WHERE battleId = ${battleId}`;
}

/** The first of them, if they don't all fit `MAX_ACTION_BYTES`. */
export function actionsOf(db: Db, { id }: Match): string[] {
  const fitting = sql`${hexboxActions.id} IN (SELECT id FROM (${actionTotals(id)}) WHERE total <= ${MAX_ACTION_BYTES})`;
  const rows = db.select().from(hexboxActions).where(fitting).orderBy(hexboxActions.id).all();
  return rows.map(({ line }) => line);
}

/** Drops the actions that lie beyond the match's `actionBytes`. */
export function dropLaterActions(db: Db, { id, actionBytes }: Match): void {
  const later = sql`${hexboxActions.id} IN (SELECT id FROM (${actionTotals(id)}) WHERE total > ${actionBytes})`;
  db.delete(hexboxActions).where(later).run();
}

/** The keys of the levels on which a member has beaten the computer. */
export function levelsWon(db: Db, guildId: string, userId: string): Set<string> {
  const won = sql`${hexboxBattles.enemyId} IS NULL AND ${hexboxBattles.state} ->> 'result' = 'won'`;
  const rows = db
    .selectDistinct({ key: hexboxBattles.levelKey })
    .from(hexboxBattles)
    .where(and(eq(hexboxBattles.guildId, guildId), eq(hexboxBattles.allyId, userId), won))
    .all();
  return new Set(rows.map(({ key }) => key));
}

/** Of a member's battles only the duels that were played stay, nameless, and only while the rival is known. */
export function removeFromBattles(db: Db, guildId: string, userId: string): void {
  const { allyId, enemyId, authorId, stage } = hexboxBattles;
  const here = (...which: (SQL | undefined)[]): SQL | undefined =>
    and(eq(hexboxBattles.guildId, guildId), ...which);
  const theirsAlone = or(isNull(enemyId), ne(stage, "begun"), playedBy(FORGOTTEN));
  db.delete(hexboxBattles)
    .where(here(playedBy(userId), theirsAlone))
    .run();
  // Null marks a battle of 1.0.0 that is yet to be upgraded.
  const actedAt = sql`iif(${hexboxBattles.actedAt} IS NULL, NULL, json_object('ally', 0, 'enemy', 0))`;
  db.update(hexboxBattles)
    .set({ allyId: FORGOTTEN, allyName: "", actedAt })
    .where(here(eq(allyId, userId)))
    .run();
  db.update(hexboxBattles)
    .set({ enemyId: FORGOTTEN, enemyName: "", actedAt })
    .where(here(eq(enemyId, userId)))
    .run();
  db.update(hexboxBattles)
    .set({ authorId: null })
    .where(here(eq(authorId, userId)))
    .run();
}
