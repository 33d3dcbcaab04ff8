import type { Settings } from "../game/settings.ts";
import type { Player } from "../game/state.ts";
import { partnerOf } from "../game/targets.ts";
import type { PlayerId } from "../game/vocabulary.ts";
import { fromNow, say, type Text } from "../language/text.ts";
import type { Names } from "./names.ts";

export const TRUCE_ANSWERS = ["accept", "decline"] as const;
export type TruceAnswer = (typeof TRUCE_ANSWERS)[number];

/** What came of an offer or an answer. `partner` is the other player. */
export type TruceReply = { partner: PlayerId } & (
  | { code: "offered" | "declined" | "rebuffed" }
  | { code: "signed"; until: number }
);

/** A truce that a player is asked about: one that was offered to them, or one that they could offer. */
export type TrucePrompt = { partner: PlayerId } & (
  | { kind: "answer"; offer: number }
  | { kind: "swap" | "renew" | "chosen" }
);

export function describeTruceReply(reply: TruceReply, names: Names): Text {
  const partner = names(reply.partner);
  return reply.code === "signed"
    ? say("truce.reply.signed", { partner, when: fromNow(reply.until) })
    : say(`truce.reply.${reply.code}`, { partner });
}

export function describePrompt({ kind, partner }: TrucePrompt, settings: Settings, names: Names): Text {
  return say(`truce.prompt.${kind}`, { partner: names(partner), hours: settings["truce.hours"] });
}

interface Clock {
  now: number;
  calmAt?: number;
}

/** The end to tell of: a calm that comes first ends every truce. */
export function truceEnd(until: number, { now, calmAt = Infinity }: Clock): number {
  return calmAt > now ? Math.min(until, calmAt) : until;
}

/** For the player who is in it. */
export function describeOwnTruce(player: Player, clock: Clock, names: Names): Text | undefined {
  const partner = partnerOf(player, clock.now);
  const until = truceEnd(player.truce?.until ?? 0, clock);
  return partner && say("truce.status", { partner: names(partner), when: fromNow(until) });
}
