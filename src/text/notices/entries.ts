import { allOf, fromNow, say, sentences, type Text } from "../../language/text.ts";
import { describeLosses } from "../events.ts";
import {
  describeReason,
  describeUndone,
  type EntryFacts,
  listEntries,
  remixLines,
  type Undone,
} from "../posts.ts";
import { explainWayBackOf, type WayBack } from "../refusals.ts";
import { describeModeration } from "../rulings.ts";
import { type Cast, credit, mention } from "./cast.ts";
import { remixNumbers } from "./queue.ts";

/** What a season's log holds is not stored again: these name its entries. */
export type EntryNotice =
  | { code: "entry.remix"; seq: number; remixGap?: number }
  | { code: "entry.entered"; moderator: string; reason?: string }
  | { code: "entry.ruling"; seq: number; moderator: string; reason?: string }
  | { code: "entry.forfeited" | "entry.removed"; player: string }
  | { code: "entry.truce"; player: string; partner: string; until: number }
  | { code: "entry.losses"; seqs: readonly number[]; victims: readonly Victim[]; wayBack: WayBack }
  | { code: "entry.undo"; seqs: readonly number[]; moderator: string; reason?: string; undone: Undone }
  | { code: "entry.unqueued"; players: readonly string[] }
  | { code: "entry.cancelled"; player: string; remixes: readonly number[] };

export interface Victim {
  id: string;
  pinged: boolean;
  /** They are out of a season that goes on. */
  out: boolean;
}

export interface LogCast extends Cast {
  entry(seq: number): EntryFacts;
}

export function wordEntry(notice: EntryNotice, cast: LogCast): Text[] {
  const { names } = cast;
  switch (notice.code) {
    case "entry.remix": {
      const { remix, remixer, events, at } = cast.entry(notice.seq);
      const { remixGap } = notice;
      return remixLines(
        remix,
        remixer ?? "",
        events,
        names,
        (later) => remixGap && at + (later - remix) * remixGap,
      );
    }
    case "entry.entered": {
      const moderator = credit(notice.moderator, cast);
      return [sentences(say("posts.entered", { moderator }), describeReason(notice.reason))];
    }
    case "entry.ruling": {
      const ruling = describeModeration(cast.entry(notice.seq).events, names, credit(notice.moderator, cast));
      return [sentences(ruling, describeReason(notice.reason))];
    }
    case "entry.forfeited":
      return [say("posts.forfeited", { player: names(notice.player) })];
    case "entry.removed":
      return [say("posts.removed", { who: mention(notice.player, cast) })];
    case "entry.truce": {
      const { player, partner, until } = notice;
      return [say("posts.truce", { player: names(player), partner: names(partner), when: fromNow(until) })];
    }
    case "entry.losses": {
      const losses = describeLosses(notice.seqs.flatMap((seq) => cast.entry(seq).events));
      return notice.victims.map(({ id, pinged, out }) => {
        const who = pinged ? mention(id, cast) : names(id);
        const loss = losses.get(id);
        if (loss && !out) return say("posts.lost", { who, ...loss });
        const news = loss ? say("posts.lostAndOut", { who, lost: loss.lost }) : say("posts.out", { who });
        return sentences(news, explainWayBackOf(notice.wayBack));
      });
    }
    case "entry.undo": {
      const { seqs, reason, undone } = notice;
      const did = say("posts.undo.did", { moderator: credit(notice.moderator, cast), count: seqs.length });
      return [
        sentences(did, describeReason(reason)),
        ...listEntries(seqs.map(cast.entry), names),
        sentences(...describeUndone(undone)),
      ];
    }
    case "entry.unqueued": {
      const who = notice.players.map((id) => mention(id, cast));
      return [say("posts.undo.unqueued", { who: allOf(who, who.length) })];
    }
    case "entry.cancelled": {
      const remixes = remixNumbers(notice.remixes);
      const who = mention(notice.player, cast);
      return [say("posts.undo.yours", { who, remixes, count: notice.remixes.length })];
    }
  }
}
