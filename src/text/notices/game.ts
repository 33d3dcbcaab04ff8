import type { Powerup } from "../../game/powerups/index.ts";
import { shorten } from "../../language/strings.ts";
import { allOf, bold, dotted, fromNow, say, sentences, spaced, type Text } from "../../language/text.ts";
import { aPowerup, powerupFacts } from "../powerups.ts";
import { describeWin, type Placing } from "../standings.ts";
import { type Cast, mention } from "./cast.ts";

/** Why a game ended with no result. */
export type Closing = "deserted" | "moderator" | "unreachable" | "left";

/** A remix in brief: the picture shows where. */
export interface PlayedTurn {
  code: "game.played";
  player: string;
  /** Unless they played it themselves. */
  by?: "clock" | "stand-in";
  used?: Powerup;
  bought?: Powerup;
  /** Free tiles are from nobody. */
  taken: readonly { from: string | null; tiles: number }[];
  hits: number;
  defended: number;
  out: readonly string[];
}

export interface RoundFacts {
  round: number;
  rounds: number;
  /** Whether powerups are still allowed. */
  powerups: "yes" | "last" | "no";
  /** Who has yet to play in it, in order. */
  waiting: readonly string[];
}

export type GameNotice =
  | PlayedTurn
  | ({ code: "game.round" } & RoundFacts)
  | { code: "game.opening"; people: readonly string[]; rounds: number; turns: number }
  | { code: "game.left" | "game.removed" | "game.away"; player: string }
  | { code: "game.turn"; player: string; endsAt: number }
  | { code: "game.result"; top: readonly Placing[] }
  | { code: "game.closed"; why: Closing };

/** So that a turn always fits one message. */
const NAME_LENGTH = 20;

export function describeRound({ round, rounds, powerups, waiting }: RoundFacts, names: Cast["names"]): Text {
  const order = waiting.map((id) => shorten(names(id), NAME_LENGTH));
  return dotted(
    bold(say("game.round", { round, rounds })),
    say("game.order", {
      order: spaced(...order.flatMap((name, place) => (place > 0 ? ["→", name] : [name]))),
    }),
    powerups !== "yes" && say(`game.powerups.${powerups}`),
  );
}

function wordPlayed(
  { player, by, used, bought, taken, hits, defended, out }: PlayedTurn,
  name: Cast["names"],
): Text {
  const free = taken.find(({ from }) => from === null);
  const shares = taken
    .flatMap(({ from, tiles }) => (from ? { owner: name(from), tiles } : []))
    .map((share, index) => say(index === 0 ? "game.did.firstShare" : "game.did.share", share));
  const clauses = [
    used && say("game.did.used", { ...powerupFacts(used), aPowerup: aPowerup(used, "bold") }),
    free && say("game.did.claimed", { tiles: free.tiles }),
    shares.length > 0 && say("game.did.took", { shares: allOf(shares) }),
    hits > 0 && say("game.did.hit", { hits }),
    defended > 0 && say("game.did.defended", { tiles: defended }),
    bought && say("game.did.bought", powerupFacts(bought)),
    out.length > 0 && say("game.did.putOut", { players: allOf(out.map(name)) }),
  ].filter((clause) => typeof clause === "object");
  const deeds = clauses.length > 0 ? allOf(clauses, clauses.length) : say("game.did.passed");
  return say(`game.played.${by ?? "self"}`, { player: name(player), deeds });
}

export function wordGame(notice: GameNotice, cast: Cast): Text {
  const name = (id: string): string => shorten(cast.names(id), NAME_LENGTH);
  switch (notice.code) {
    case "game.played":
      return wordPlayed(notice, name);
    case "game.round":
      return describeRound(notice, cast.names);
    case "game.opening": {
      const { rounds, turns } = notice;
      return say("game.opening", {
        people: allOf(notice.people.map((id) => mention(id, cast))),
        rounds,
        turns,
      });
    }
    case "game.left":
    case "game.removed":
      return say(notice.code, { player: name(notice.player) });
    case "game.away":
      return say("game.away", { who: mention(notice.player, cast) });
    case "game.turn":
      return sentences(
        say("game.turn", { who: mention(notice.player, cast) }),
        say("game.timeLeft", { when: fromNow(notice.endsAt) }),
      );
    case "game.result": {
      const winners = notice.top.filter(({ rank }) => rank === 1).map(({ id }) => name(id));
      return say("game.result", { win: describeWin(notice.top, allOf(winners)) });
    }
    case "game.closed":
      return say(`game.closed.${notice.why}`);
  }
}
