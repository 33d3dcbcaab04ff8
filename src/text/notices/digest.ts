import { dotted, say, sentences, styled, type Text } from "../../language/text.ts";
import { describeLeadOf, type Placing, topThreeOf } from "../standings.ts";
import { type Story, tellStory } from "../stories.ts";
import { type Cast, inTurn } from "./cast.ts";

/** The daily digest and the weekly recap. `days` is 0 for a season with no end date. */
export type DigestNotice =
  | { code: "digest.heading"; day: number; days: number }
  | { code: "digest.quiet"; day: number; days: number; remixes: number; top: readonly Placing[] }
  | { code: "digest.story"; story: Story; turn: number }
  | { code: "digest.top"; top: readonly Placing[] }
  | { code: "digest.recap"; remixes: number }
  | { code: "digest.gain" | "digest.loss"; player: string; tiles: number }
  | { code: "digest.border"; players: readonly [string, string]; tiles: number }
  | { code: "digest.peace" };

export function wordDigest(notice: DigestNotice, { names }: Cast): Text {
  switch (notice.code) {
    case "digest.heading":
      return say("notices.digest.heading", { day: notice.day, days: notice.days });
    case "digest.quiet":
      return dotted(
        say("notices.digest.heading", { day: notice.day, days: notice.days }),
        sentences(
          say("notices.digest.quiet", { remixes: notice.remixes }),
          describeLeadOf(notice.top, names),
        ),
      );
    case "digest.story":
      return inTurn(tellStory(notice.story, names), notice.turn);
    case "digest.top":
      return styled("small", topThreeOf(notice.top, names));
    case "digest.recap":
      return say("notices.digest.recap", { remixes: notice.remixes });
    case "digest.gain":
      return say("notices.digest.gain", { player: names(notice.player), tiles: notice.tiles });
    case "digest.loss":
      return say("notices.digest.loss", { player: names(notice.player), tiles: notice.tiles });
    case "digest.border": {
      const [first, second] = notice.players;
      return say("notices.digest.border", {
        first: names(first),
        second: names(second),
        tiles: notice.tiles,
      });
    }
    case "digest.peace":
      return say("notices.digest.peace");
  }
}
