import { dated, fromNow, say, sentences, type Text } from "../../language/text.ts";
import { type Cast, credit } from "./cast.ts";

/** From the sign-ups to the day that the last dealt block is taken. The people meant follow as mentions. */
export type GatheringNotice =
  | { code: "gathering.invited"; title: string; startsAt: number }
  | { code: "gathering.tooFew"; title: string; count: number }
  | { code: "gathering.calledOff"; title: string; moderator: string }
  | { code: "gathering.kickOff"; title: string; endsAt: number | null }
  | { code: "gathering.blockWaits"; until: number };

export function wordGathering(notice: GatheringNotice, cast: Cast): Text {
  switch (notice.code) {
    case "gathering.invited":
      return say("gathering.invited", { title: notice.title, date: dated(notice.startsAt) });
    case "gathering.tooFew":
      return say("gathering.tooFew", { title: notice.title, count: notice.count });
    case "gathering.calledOff":
      return say("gathering.calledOff", { title: notice.title, moderator: credit(notice.moderator, cast) });
    case "gathering.kickOff":
      return sentences(
        say("gathering.kickOff", { title: notice.title }),
        notice.endsAt !== null && say("gathering.ends", { when: fromNow(notice.endsAt) }),
      );
    case "gathering.blockWaits":
      return say("gathering.blockWaits", { date: dated(notice.until) });
  }
}
