import { NEARLY_OUT } from "../game/danger.ts";
import type { Action } from "../game/entry.ts";
import { type Event, eventsOf } from "../game/event.ts";
import { findPlayer } from "../game/state.ts";
import { HOUR } from "../game/vocabulary.ts";
import { findEntry } from "../store/log.ts";
import { notePing, preferencesOf } from "../store/members.ts";
import { noteModerator } from "../store/moderation.ts";
import { WAY_IN } from "../text/notices/buttons.ts";
import { isDiscordUser } from "../text/notices/cast.ts";
import type { Notice } from "../text/notices/index.ts";
import { wayBackOf } from "../text/refusals.ts";
import { truceEnd } from "../text/truces.ts";
import { isComputer } from "./players.ts";
import { type Post, post } from "./posts.ts";
import type { Person, SeasonView, Tx } from "./view.ts";

/** A player is pinged for attacks at most this often, unless they are down to `NEARLY_OUT` tiles. */
const PING_GAP = HOUR;

/** Who writes an entry. With no moderator it is its player, or else the schedule. */
export interface Author {
  /** The present name of the entry's player, if that is known. */
  playerName?: string;
  moderator?: Person;
  /** A moderator's, which is announced. */
  reason?: string;
  /** How many of the latest entries its victims are told of, if not 1: of remixes published together, the last tells all. */
  toTell?: number;
  /** Another post tells of it. */
  unposted?: boolean;
}

type Losses = Required<Pick<Post, "notices" | "pings" | "buttons">>;

function takePing(tx: Tx, { season, state, now }: SeasonView, victim: string): boolean {
  if (!isDiscordUser(victim) || !preferencesOf(tx.db, season.guildId, victim).pingAttacked) return false;
  const gap = (findPlayer(state, victim)?.size ?? 0) > NEARLY_OUT ? PING_GAP : 0;
  return notePing(tx.db, season.id, victim, now, now - gap);
}

/** Tells people what the latest entries cost them and, if they are out, what they can do. */
function lossesOf(tx: Tx, view: SeasonView, latest: readonly Event[], toTell: number): Losses {
  const { season, state, seq } = view;
  const seqs = Array.from({ length: toTell }, (_, index) => seq - toTell + 1 + index);
  const events = seqs.flatMap((each) =>
    each === seq ? latest : (findEntry(tx.db, season.id, each)?.events ?? []),
  );
  const out = eventsOf(events, "eliminated").flatMap(({ player }) =>
    isComputer(player) || state.over ? [] : player,
  );
  const hit = [
    ...eventsOf(events, "taken").flatMap(({ from }) => from ?? []),
    ...eventsOf(events, "damaged").map(({ owner }) => owner),
  ];
  const victims = [...new Set([...out, ...hit])]
    .map((id) => ({ id, pinged: takePing(tx, view, id), out: out.includes(id) }))
    .filter((victim) => victim.pinged || victim.out);
  if (victims.length === 0) return { notices: [], pings: [], buttons: WAY_IN };
  const wayBack = wayBackOf(state);
  return {
    notices: [{ code: "entry.losses", seqs, victims, wayBack }],
    pings: victims.filter(({ pinged }) => pinged).map(({ id }) => id),
    buttons: wayBack === "open" && out.length > 0 ? [...WAY_IN, "rejoin"] : WAY_IN,
  };
}

/** What an entry's post opens with. `by` is its moderator, if it has one. */
function openingOf(
  view: SeasonView,
  entry: Action,
  events: readonly Event[],
  by: { moderator: string; reason?: string } | undefined,
): Post {
  const { seq, remixGap } = view;
  const ruling: Notice[] = by ? [{ code: "entry.ruling", seq, ...by }] : [];
  const picture = { kind: "board", seq } as const;
  switch (entry.type) {
    case "join":
    case "remix": {
      const entered: Notice[] = by ? [{ code: "entry.entered", ...by }] : [];
      const notices: Notice[] = [{ code: "entry.remix", seq, remixGap }, ...entered];
      return { notices, picture: { kind: "remix", seq }, buttons: WAY_IN };
    }
    case "forfeit":
      return { notices: by ? ruling : [{ code: "entry.forfeited", player: entry.player }], picture };
    case "truce":
      return {
        notices: [
          ...ruling,
          ...eventsOf(events, "truce").map(
            ({ player, partner, until }): Notice => ({
              code: "entry.truce",
              player,
              partner,
              until: truceEnd(until, view),
            }),
          ),
        ],
        picture,
      };
    case "end":
      return { notices: ruling };
    case "kick": {
      const pings = [entry.player].filter(isDiscordUser);
      const told = pings.map((player): Notice => ({ code: "entry.removed", player }));
      return { notices: [...ruling, ...told], pings, picture };
    }
    case "rule":
      return { notices: ruling, picture: eventsOf(events, "laid").length > 0 ? picture : undefined };
    case "points":
    case "tile":
    case "put":
    case "open":
    case "expand":
      return { notices: ruling, picture };
  }
}

/** Posts the view's last entry. */
export function postEntry(
  tx: Tx,
  view: SeasonView,
  entry: Action,
  events: readonly Event[],
  { moderator, reason, toTell = 1 }: Author,
): void {
  const { season, seq } = view;
  const by = moderator && { moderator: noteModerator(tx.db, season.guildId, moderator), reason };
  const { notices, pings = [], picture, buttons } = openingOf(view, entry, events, by);
  // The podium tells that the time is up.
  if (entry.type === "end" && !by) return;
  const losses = lossesOf(tx, view, events, toTell);
  post(tx, season, "board", {
    notices: [...notices, ...losses.notices],
    pings: [...pings, ...losses.pings],
    buttons: losses.notices.length > 0 ? losses.buttons : buttons,
    picture,
    seq,
  });
}
