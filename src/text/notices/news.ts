import type { Powerup } from "../../game/powerups/index.ts";
import type { Feature } from "../../game/refusal.ts";
import { allOf, bold, fromNow, say, sentences, type Text } from "../../language/text.ts";
import { powerupFacts, powerupHeadlines } from "../powerups.ts";
import { featureName } from "../refusals.ts";
import { type Cast, inTurn } from "./cast.ts";

/** What is told as it happens. `turn` counts the earlier news of its kind, and picks the way to say it. */
export type NewsNotice = { turn?: number } & (
  | { code: "news.leader"; leader: Holding; chaser: Holding; endsAt: number | null }
  | { code: "news.unlock"; features: readonly Feature[] }
  | { code: "news.strike"; player: string; powerup: Powerup; tiles: number }
  | { code: "news.theft"; thief: string; victim: string; powerup: Powerup }
  | { code: "news.out"; player: string; by: string | null }
  | { code: "news.manyOut"; players: readonly string[] }
  | { code: "news.grew"; growth: "row" | "column"; blocks: number }
  | { code: "news.opened"; blocks: number }
);

interface Holding {
  id: string;
  size: number;
}

const TWO_WAYS = [1, 2] as const;
const THREE_WAYS = [1, 2, 3] as const;

export function wordNews(notice: NewsNotice, cast: Cast): Text {
  return inTurn(waysToSay(notice, cast), notice.turn);
}

function waysToSay(notice: NewsNotice, { names }: Cast): Text[] {
  switch (notice.code) {
    case "news.leader": {
      const { leader, chaser, endsAt } = notice;
      const facts = {
        leader: names(leader.id),
        size: leader.size,
        chaser: names(chaser.id),
        chaserSize: chaser.size,
        margin: leader.size - chaser.size,
      };
      const end = endsAt !== null && say("headlines.leader.ends", { when: fromNow(endsAt) });
      return TWO_WAYS.map((way) => sentences(say(`headlines.leader.${way}`, facts), end));
    }
    case "news.unlock": {
      const features = allOf(notice.features.map(featureName), 10);
      return THREE_WAYS.map((way) => say(`headlines.unlock.${way}`, { features }));
    }
    case "news.strike":
      return powerupHeadlines(notice.powerup, bold(names(notice.player)), notice.tiles);
    case "news.theft": {
      const facts = {
        thief: names(notice.thief),
        victim: names(notice.victim),
        ...powerupFacts(notice.powerup),
      };
      return THREE_WAYS.map((way) => say(`headlines.theft.${way}`, facts));
    }
    case "news.out": {
      const [loser, by] = [names(notice.player), notice.by && names(notice.by)];
      return by
        ? THREE_WAYS.map((way) => say(`headlines.knockout.${way}`, { loser, by }))
        : TWO_WAYS.map((way) => say(`headlines.out.${way}`, { loser }));
    }
    case "news.manyOut":
      return [say("headlines.manyOut", { players: allOf(notice.players.map((id) => bold(names(id)))) })];
    case "news.grew": {
      const facts = { growth: notice.growth, blocks: notice.blocks };
      return TWO_WAYS.map((way) => say(`headlines.grew.${way}`, facts));
    }
    case "news.opened":
      return [say("headlines.opened", { blocks: notice.blocks })];
  }
}
