import type { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { App } from "../app.ts";
import { phaseOf } from "../game/phase.ts";
import { say, type Text } from "../language/text.ts";
import type { Locale } from "../language/wording.ts";
import { DRAFT_CHANGED, SEASON_CHANGED } from "../season/changes.ts";
import { seasonAt, seasonById } from "../season/find.ts";
import { droppedQueueOf } from "../season/players.ts";
import { gameOf } from "../season/quick/games.ts";
import { placingsOf } from "../season/results.ts";
import { trucePrompt } from "../season/truces/prompt.ts";
import { closure, type Person, type SeasonView, viewSeason } from "../season/view.ts";
import { draftOf } from "../store/drafts.ts";
import { type Link, newestInForce } from "../store/log.ts";
import { preferencesOf } from "../store/members.ts";
import { remixesBy } from "../store/player-entries.ts";
import type { Season } from "../store/seasons.ts";
import { explainDropped } from "../text/notices/queue.ts";
import type { Credentials, Gate } from "./access.ts";
import { Aliases } from "./aliases.ts";
import { HttpError } from "./http-error.ts";
import { HEARTBEAT, type Me, type SeasonInfo } from "./protocol.ts";
import { logPointOf, partEnds } from "./store/reading.ts";
import { ACCESS_ENDED } from "./store/secrets.ts";
import { wordForPage } from "./wording.ts";

export interface Reader {
  out: Writable;
  credentials: Credentials;
  /** Absent for someone who only watches. */
  person: Person | undefined;
  locale: Locale;
}

/** A season's open pages, and what they have all been sent. */
interface Audience {
  season: Season;
  readers: Set<Reader>;
  head: Link;
  info: string;
  /** The whole log up to `head`, once a page has needed it. */
  parts?: string | undefined;
  /** Whose drafts have changed since. */
  drafters: Set<string>;
  sentAt: number;
  timer?: NodeJS.Timeout;
}

/** Changes that come closer together than this go out as one message. */
const SEND_GAP = 100;
/** Past this many at once, pages fetch them instead. */
const MAX_SENT_ENTRIES = 64;
/** A page that has this much left unread is dropped. It catches up when it connects again. */
const MAX_UNREAD_BYTES = 128 * 1024;
/** Pages looked at before the bot gets a turn. */
const CHECKS_AT_ONCE = 50;

function clock({ now, remixGap }: SeasonView): string {
  return JSON.stringify({ now, remixGap }).slice(1, -1);
}

/** Each field is JSON already, so that a thousand pages share one encoding. */
function send({ out }: Reader, fields: readonly string[]): void {
  if (out.writableLength > MAX_UNREAD_BYTES) out.destroy();
  else if (out.writable && !out.writableEnded) out.write(`data: {${fields.join()}}\n\n`);
}

/** Keeps open pages up to date, by server-sent events. Each message is an `Update`. */
export class Streams {
  readonly #app: App;
  readonly #gate: Gate;
  readonly #audiences = new Map<number, Audience>();
  readonly #stops: (() => void)[];

  constructor(app: App, gate: Gate) {
    this.#app = app;
    this.#gate = gate;
    const heartbeat = setInterval(() => void this.beat(), HEARTBEAT);
    this.#stops = [
      () => clearInterval(heartbeat),
      app.commits.on(SEASON_CHANGED, (seasonId) => this.#sendSoon(seasonId)),
      app.commits.on(DRAFT_CHANGED, ({ seasonId, playerId }) => {
        this.#audiences.get(seasonId)?.drafters.add(playerId);
        this.#sendSoon(seasonId);
      }),
      app.commits.on(ACCESS_ENDED, (guildId) => {
        for (const each of this.#audiences.values())
          if (each.season.guildId === guildId) void this.#check(each);
      }),
    ];
  }

  add(season: Season, reader: Reader): void {
    const view = viewSeason(this.#app, season);
    const aliases = new Aliases(view);
    const audience: Audience = this.#audiences.get(season.id) ?? {
      season,
      readers: new Set(),
      head: view.head,
      info: this.#info(view, aliases),
      drafters: new Set(),
      sentAt: 0,
    };
    // The others catch up first, so that all stand at one entry.
    this.#update(audience, view, aliases);
    this.#audiences.set(season.id, audience);
    audience.readers.add(reader);
    reader.out.once("close", () => this.#remove(audience, reader));
    send(reader, [clock(view), audience.info, this.#parts(audience), ...this.#me(view, aliases, reader)]);
  }

  /** Tells every page the time, and asks again who may stay. */
  async beat(): Promise<void> {
    for (const audience of this.#audiences.values()) {
      this.#refresh(audience, true);
      await this.#check(audience);
    }
  }

  close(): void {
    for (const stop of this.#stops) stop();
    for (const audience of this.#audiences.values())
      for (const reader of audience.readers) this.#end(audience, reader, say("web.restarting"));
  }

  #remove(audience: Audience, reader: Reader): void {
    if (!audience.readers.delete(reader) || audience.readers.size > 0) return;
    clearTimeout(audience.timer);
    this.#audiences.delete(audience.season.id);
  }

  #end(audience: Audience, reader: Reader, why: Text, isFinal = false): void {
    send(reader, [`"error":${JSON.stringify(wordForPage(why, reader.locale))}`, `"isFinal":${isFinal}`]);
    reader.out.end();
    this.#remove(audience, reader);
  }

  async #check(audience: Audience): Promise<void> {
    const { id, guildId } = audience.season;
    if (!seasonById(this.#app, guildId, id)) {
      for (const reader of audience.readers) this.#end(audience, reader, say("drafts.page.deleted"), true);
      return;
    }
    let checked = 0;
    for (const reader of audience.readers) {
      // Not awaited: one slow answer from Discord mustn't hold up the rest.
      this.#gate.admit(reader.credentials, id).catch((error: unknown) => {
        if (error instanceof HttpError) this.#end(audience, reader, error.text, error.status < 500);
        else this.#end(audience, reader, say("web.fault"));
      });
      if (checked++ % CHECKS_AT_ONCE === 0) await setImmediate();
    }
  }

  #sendSoon(seasonId: number): void {
    const audience = this.#audiences.get(seasonId);
    if (!audience) return;
    audience.timer ??= setTimeout(
      () => {
        audience.timer = undefined;
        this.#refresh(audience, false);
      },
      Math.max(0, audience.sentAt + SEND_GAP - performance.now()),
    );
  }

  #refresh(audience: Audience, toAll: boolean): void {
    try {
      const season = seasonById(this.#app, audience.season.guildId, audience.season.id);
      const view = season && viewSeason(this.#app, season);
      if (view) this.#update(audience, view, new Aliases(view), toAll);
      else void this.#check(audience);
    } catch (err) {
      this.#app.log.error({ err }, "open pages weren't updated");
      for (const reader of audience.readers) this.#end(audience, reader, say("web.fault"));
    }
  }

  #update(audience: Audience, view: SeasonView, aliases: Aliases, toAll = false): void {
    const { drafters, readers } = audience;
    const info = this.#info(view, aliases);
    const changes = info === audience.info ? [] : [info];
    let isRewound = false;
    if (view.head.seq !== audience.head.seq) {
      audience.parts = undefined;
      const count = Math.max(0, Math.min(MAX_SENT_ENTRIES, view.head.depth - audience.head.depth));
      const rows = newestInForce(this.#app.db, view.season.id, count).reverse();
      isRewound = rows[0]?.parent !== audience.head.seq;
      const entries = rows.map((row) => ({ ...logPointOf(row), events: row.events }));
      changes.push(isRewound ? this.#parts(audience) : `"entries":${aliases.json(entries)}`);
      for (const { remixer } of rows) if (remixer) drafters.add(remixer);
    }
    const shared = [clock(view), ...changes];
    for (const reader of readers) {
      if (reader.person && (isRewound || drafters.has(reader.person.id)))
        send(reader, [...shared, ...this.#me(view, aliases, reader)]);
      else if (toAll || changes.length > 0) send(reader, shared);
    }
    // A name changes when its person is forgotten, which ends their sign-ins.
    if (info !== audience.info) void this.#check(audience);
    if (changes.length > 0) audience.sentAt = performance.now();
    Object.assign(audience, { head: view.head, info });
    drafters.clear();
  }

  #info(view: SeasonView, aliases: Aliases): string {
    const { id, guildId, name, endsAt } = view.season;
    const newer = phaseOf(view.season) === "over" ? seasonAt(this.#app, { guildId })?.id : id;
    const info: SeasonInfo = {
      id,
      title: name,
      looks: aliases.looks(),
      closure: closure(view),
      endsAt: endsAt ?? undefined,
      calmAt: view.calmAt,
      dealt: view.dealt.map(({ block, name }) => ({ block, name })),
      placings: view.state.over ? aliases.placings(placingsOf(view)) : undefined,
      turnEndsAt: gameOf(this.#app.db, id)?.turnEndsAt ?? undefined,
      newer: newer === id ? undefined : newer,
    };
    return `"info":${JSON.stringify(info)}`;
  }

  #parts(audience: Audience): string {
    audience.parts ??= `"parts":${JSON.stringify(partEnds(this.#app.db, audience.season.id))}`;
    return audience.parts;
  }

  /** A person's own place and draft. Nobody else is sent it. */
  #me(view: SeasonView, aliases: Aliases, { person, locale }: Reader): string[] {
    if (!person) return [];
    const { db } = this.#app;
    const { season, names } = view;
    const dropped = droppedQueueOf(this.#app, view, person.id);
    const { moves, remixes, revision, queued } = draftOf(db, season.id, person.id);
    const truce = trucePrompt(this.#app, view, person.id);
    const chosen = preferencesOf(db, season.guildId, person.id);
    const me: Me = {
      name: person.name,
      lastRemix: remixesBy(db, season.id, person.id, 0, 1)[0]?.remix,
      player: aliases.of(person.id),
      moves,
      remixes,
      revision,
      queued: queued !== null,
      dropped: dropped && aliases.word(explainDropped(dropped, names), locale),
      confirm: chosen.confirm,
      locale: chosen.locale ?? undefined,
      truce: truce && { ...truce, partner: aliases.of(truce.partner) ?? "" },
      local: this.#gate.local?.setup(),
    };
    return [`"me":${JSON.stringify(me)}`];
  }
}
