import { and, eq, like, sql } from "drizzle-orm";
import type { Db } from "../../runtime/database.ts";
import { shownName, visibleName } from "../../text/names.ts";
import type { PostButton } from "../../text/notices/buttons.ts";
import type { Literal } from "../../text/notices/literal.ts";
import { markOfText } from "../marks.ts";
import { looksOf } from "../members.ts";
import { noteModerator } from "../moderation.ts";
import { lastMessageIn } from "../outbox.ts";
import { drafts, moderators } from "../people-schema.ts";
import { outbox, type Search } from "../post-schema.ts";
import { headlines } from "../schema.ts";
import { findSeason } from "../seasons.ts";
import { lineReader, type People } from "./read.ts";

// 1.0.0 and 1.1.0 stored sentences. Migration 0003 leaves them in their columns, beside a table of the names that
// they may hold. While that table is there, they are still to be converted.

/** What 1.1.0 wrote in place of a forgotten name. */
const UNNAMED = "Unnamed player";

interface Place {
  guildId: string;
  /** Null for a deleted season. */
  id: number | null;
}

type Reader = (text: string) => Literal;

/** 1.0.0 didn't note its moderators' names, so each of those gets an id of its own. */
function unknownCredit(seasonId: number | null): string {
  return `credit:${seasonId}:`;
}

/** For when one of a season's moderators is forgotten: any of these names may be theirs. */
export function forgetUnknownCredits(db: Db, { id, guildId }: Place): void {
  db.delete(moderators)
    .where(and(eq(moderators.guildId, guildId), like(moderators.userId, `${unknownCredit(id)}%`)))
    .run();
}

function peopleOf(db: Db, { id, guildId }: Place): People {
  const looks = looksOf(db, id ?? 0);
  const earlier = db
    .all<{ userId: string; name: string }>(
      sql`SELECT * FROM released_names WHERE guildId = ${guildId} ORDER BY rowid`,
    )
    .map(({ userId, name }) => [visibleName(name, userId), userId] as const);
  const present = [...looks.keys()].map((player) => [shownName(looks, player), player] as const);
  const credited = new Map([...present, ...earlier]);
  return {
    title: findSeason(db, id ?? 0)?.name ?? "",
    players: new Map([...earlier.filter(([, player]) => looks.has(player)), ...present]),
    moderator(name) {
      if (name === UNNAMED) return UNNAMED;
      const userId = credited.get(name) ?? `${unknownCredit(id)}${credited.size}`;
      credited.set(name, userId);
      return noteModerator(db, guildId, { id: userId, name });
    },
  };
}

function convertHeadlines(db: Db, readerFor: (place: Place) => Reader): void {
  type Row = Place & {
    row: number;
    kind: string;
    subject: string | null;
    text: string;
    events: string | null;
  };
  const rows = db.all<Row>(sql`
    SELECT h.id AS row, s.id, s.guildId, h.kind, h.subject, h.headline AS text, e.events
    FROM headlines h JOIN seasons s ON s.id = h.seasonId LEFT JOIN entries e USING (seasonId, seq) ORDER BY h.id`);
  for (const { row, kind, subject, text, events, ...place } of rows) {
    const literal = readerFor(place)(text);
    const involved: { type: string; player?: string; from?: string; by?: string }[] = JSON.parse(
      events ?? "[]",
    );
    const told = { out: "eliminated", theft: "stolen", strike: "moved" }[kind];
    const about = involved
      .filter(({ type }) => type === told)
      .flatMap(({ player, from, by }) => [player, from, by]);
    // A story that names its subject does so in bold.
    const named = text.includes("**") ? subject : null;
    const found = JSON.stringify(literal);
    const unmatched = [...new Set([named, ...about])].flatMap((id) =>
      id && !found.includes(`"${id}"`) ? id : [],
    );
    const headline = unmatched.length > 0 ? { ...literal, unmatched } : literal;
    db.update(headlines).set({ headline }).where(eq(headlines.id, row)).run();
  }
}

function buttonOf({ id, label }: { id: string; label: string }): PostButton {
  return label === "Rejoin" ? "rejoin" : (id.replace(/^open:|:\d+$/, "") as PostButton);
}

function convertPosts(db: Db, readerFor: (place: Place) => Reader): void {
  type Row = Place & Record<"text" | "channelId", string> & Record<"search" | "buttons", string | null>;
  const rows = db.all<Row & { row: number; attempted: number }>(sql`
    SELECT id AS row, seasonId AS id, guildId, channelId, notices AS text, search, buttons, attempted
    FROM outbox ORDER BY row`);
  for (const { row, text, channelId, search, buttons, attempted, ...place } of rows) {
    // A post was looked for by how it started, and every form of a remix's started with its number.
    const sought: { mark?: string; after?: string } = JSON.parse(search ?? "{}");
    const start = sought.mark ?? /^\*\*Remix #\d+\*\*/.exec(text)?.[0] ?? text;
    const found: Search = {
      marks: [markOfText(start)],
      after: sought.after ?? lastMessageIn(db, channelId) ?? "0",
    };
    db.update(outbox)
      .set({
        notices: text ? [readerFor(place)(text)] : [],
        search: attempted ? found : null,
        buttons: buttons ? JSON.parse(buttons).map(buttonOf) : null,
      })
      .where(eq(outbox.id, row))
      .run();
  }
}

function convertDroppedQueues(db: Db, readerFor: (place: Place) => Reader): void {
  const rows = db.all<Place & { row: number; dropped: string }>(sql`
    SELECT d.rowid AS row, s.id, s.guildId, d.dropped
    FROM drafts d JOIN seasons s ON s.id = d.seasonId WHERE d.dropped IS NOT NULL`);
  for (const { row, dropped, ...place } of rows)
    db.update(drafts)
      .set({ dropped: readerFor(place)(dropped) })
      .where(sql`rowid = ${row}`)
      .run();
}

/** Turns the sentences that 1.0.0 and 1.1.0 stored into literals: once, and all or nothing. */
export function convertSentences(db: Db): void {
  if (!db.get(sql`SELECT 1 FROM sqlite_schema WHERE name = 'released_names'`)) return;
  const readers = new Map<string, Reader>();
  const readerFor = (place: Place): Reader => {
    const key = `${place.guildId} ${place.id}`;
    if (!readers.has(key)) {
      const readLine = lineReader(peopleOf(db, place));
      readers.set(key, (text) => ({ code: "literal", lines: text.split("\n").map(readLine) }));
    }
    return readers.get(key) as Reader;
  };
  db.transaction(() => {
    for (const convert of [convertHeadlines, convertPosts, convertDroppedQueues]) convert(db, readerFor);
    db.run(sql`DROP TABLE released_names`);
  });
}
