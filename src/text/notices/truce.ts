import { fromNow, say, type Text } from "../../language/text.ts";
import { type Cast, mention } from "./cast.ts";

export type OfferOutcome = "accepted" | "declined" | "lapsed";

/** `turn` is as all news has it. */
export type TruceNotice = { player: string; partner: string; turn?: number } & (
  | { code: "truce.offer"; offer: number; hours: number; until: number }
  | { code: "truce.closed"; outcome: OfferOutcome }
  | { code: "truce.signed" }
  | { code: "truce.struck"; minutes: number }
);

export function wordTruce(notice: TruceNotice, cast: Cast): Text {
  const both = { player: cast.names(notice.player), partner: cast.names(notice.partner) };
  switch (notice.code) {
    case "truce.offer": {
      const { partner, hours, until } = notice;
      const who = mention(partner, cast);
      return say("truce.offer", { who, player: both.player, hours, when: fromNow(until) });
    }
    case "truce.closed":
      return say(`truce.closed.${notice.outcome}`, both);
    case "truce.signed":
      return say("truce.signed", both);
    case "truce.struck":
      return say("truce.struck", { ...both, minutes: notice.minutes });
  }
}
