// Who may see which season. Every request comes through `admit`, and an open stream comes through again and again.

import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import type { App } from "../app.ts";
import type { Setup } from "../computer/tables.ts";
import type { ServerMember } from "../delivery/channels.ts";
import { MINUTE } from "../game/vocabulary.ts";
import { dated, say } from "../language/text.ts";
import { isServed } from "../runtime/servers.ts";
import { seasonAt, seasonById } from "../season/find.ts";
import type { Person } from "../season/view.ts";
import type { Season } from "../store/seasons.ts";
import { HttpError } from "./http-error.ts";
import { endSignIns, findShare, findSignIn, noteMember, type SignIn } from "./store/secrets.ts";

export interface Credentials {
  /** One for each server that the browser is signed in to. */
  cookies: string[];
  /** The secret of a link for watching. */
  watch: string | undefined;
}

export interface Visit {
  season: Season;
  /** Absent for someone who only watches. */
  person?: Person;
}

/** How the live board and the local game differ. */
export interface Gate {
  /** Whose limits a request counts against, if not its address's. */
  personOf(credentials: Credentials): string | undefined;
  /** Without a season's id, the visitor's latest. Throws an `HttpError`. */
  admit(credentials: Credentials, seasonId: number | undefined): Promise<Visit>;
  /** Gives their roles. Throws an `HttpError` if Discord wouldn't let them play there now. */
  checkPlayer(season: Season, userId: string): Promise<readonly string[]>;
  /** Only the local game has these. */
  local?: { afterChange(): void; setup(): Setup; restart(setup: Setup, fromSeasonId: number): void };
}

/** A little under an hour, since an open page is looked at only now and then. */
const MEMBER_CHECK = 55 * MINUTE;
/** One answer from Discord covers a remix's taps. */
const PLAYER_CHECK = { ttl: MINUTE / 2, max: 5000 };
/** So that a crowd after a restart leaves room for the bot's posts. */
const LOOKUPS_AT_ONCE = 2;

export function discordGate(app: App): Gate {
  const lookups = new PQueue({ concurrency: LOOKUPS_AT_ONCE });
  const checks = new Map<string, Promise<boolean>>();
  const cleared = new LRUCache<string, readonly string[]>(PLAYER_CHECK);

  const lookUp = (guildId: string, userId: string, channelId?: string): Promise<ServerMember | undefined> =>
    lookups
      .add(() => app.channels.member(guildId, userId, channelId))
      .catch((err: unknown) => {
        app.log.warn({ err }, "a member can't be looked up");
        throw new HttpError(503, say("web.access.unconfirmed"));
      });

  /** A person's pages share one question. */
  function isStillMember(signIn: SignIn): Promise<boolean> {
    const { guildId, userId } = signIn;
    const key = `${guildId} ${userId}`;
    const check =
      checks.get(key) ??
      lookUp(guildId, userId)
        .then((member) => {
          if (member) noteMember(app, signIn, member.name);
          else endSignIns(app, guildId, userId);
          return member !== undefined;
        })
        .finally(() => checks.delete(key));
    checks.set(key, check);
    return check;
  }

  const signInsOf = ({ cookies }: Credentials): SignIn[] =>
    cookies
      .flatMap((secret) => findSignIn(app, "cookie", secret) ?? [])
      .sort((a, b) => b.expiresAt - a.expiresAt);

  const servedSeason = (guildId: string, id: number | undefined): Season | undefined =>
    !isServed(app.db, guildId)
      ? undefined
      : id === undefined
        ? seasonAt(app, { guildId })
        : seasonById(app, guildId, id);

  function admitWatcher(secret: string, seasonId: number | undefined): Visit {
    const share = findShare(app, secret);
    const season = share && servedSeason(share.guildId, share.seasonId);
    if (season && (seasonId ?? season.id) === season.id) return { season };
    throw new HttpError(403, say("web.access.badShare"));
  }

  async function admit(credentials: Credentials, seasonId: number | undefined): Promise<Visit> {
    if (credentials.watch !== undefined) return admitWatcher(credentials.watch, seasonId);
    const signIns = signInsOf(credentials);
    for (const signIn of signIns) {
      const season = servedSeason(signIn.guildId, seasonId);
      if (!season) continue;
      // A clock that was set back mustn't put the question off.
      if (signIn.checkedAt <= app.now() && app.now() - signIn.checkedAt < MEMBER_CHECK)
        return { season, person: { id: signIn.userId, name: signIn.name } };
      if (!(await isStillMember(signIn))) throw new HttpError(403, say("web.access.leftServer"));
      // They may have signed out meanwhile.
      return admit(credentials, seasonId);
    }
    // Another server's season and one that doesn't exist get the same answer.
    if (signIns.length > 0) throw new HttpError(403, say("web.access.otherServer"));
    throw new HttpError(401, say("web.access.notSignedIn"));
  }

  async function checkPlayer(
    { id, guildId, boardChannelId, joinRoleId }: Season,
    userId: string,
  ): Promise<readonly string[]> {
    const known = cleared.get(`${id} ${userId}`);
    if (known) return known;
    const member = await lookUp(guildId, userId, boardChannelId);
    if (!member) {
      endSignIns(app, guildId, userId);
      throw new HttpError(403, say("web.access.leftServer"));
    }
    const { timeoutEndsAt = 0, isShutOut, roleIds } = member;
    if (timeoutEndsAt > app.now())
      throw new HttpError(403, say("web.access.timedOut", { end: dated(timeoutEndsAt) }));
    if (isShutOut) throw new HttpError(403, say("web.access.cannotSee"));
    // Someone who is turned away may be let in at any moment, so only a yes is kept.
    if (joinRoleId === null || roleIds.includes(joinRoleId)) cleared.set(`${id} ${userId}`, roleIds);
    return roleIds;
  }

  return {
    personOf: (credentials) => signInsOf(credentials)[0]?.userId,
    admit,
    checkPlayer,
  };
}
