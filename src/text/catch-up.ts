// What a returning player has missed, in the same words for every front end.
import type { Absence, Tip } from "../game/advice.ts";
import { cellName } from "../game/cell.ts";
import { allOf, dotted, say, sentences, spaced, type Text } from "../language/text.ts";
import type { Names } from "./names.ts";
import { powerupFacts, somePowerups } from "./powerups.ts";
import { featureName } from "./refusals.ts";

export function describeAbsence(absence: Absence, names: Names): Text {
  const { before, after, unlocked, week } = absence;
  return [
    dotted(
      say("catchUp.heading"),
      before.size === after.size
        ? say("common.tiles", { count: after.size })
        : say("catchUp.tiles", { before: before.size, after: after.size }),
      before.rank === after.rank
        ? say("catchUp.sameRank", { rank: after.rank })
        : say("catchUp.rank", { before: before.rank, after: after.rank }),
    ),
    describeGains(absence),
    describeLosses(absence, names),
    unlocked.length > 0 && say("catchUp.unlocked", { features: allOf(unlocked.map(featureName), 10) }),
    week?.tip && spaced("💡", describeTip(week.tip, names)),
  ];
}

function describeGains({ gained, week }: Absence): Text | undefined {
  const queued = gained > 0 && say("catchUp.gained", { tiles: gained });
  const weekly = week && week.took > gained && say("catchUp.week", { took: week.took, kept: week.kept });
  return queued || weekly ? spaced("🌱", sentences(queued, weekly)) : undefined;
}

function describeLosses({ takers, powerups, blow }: Absence, names: Names): Text | undefined {
  const tiles = takers.length > 0 && describeTakers(takers, names);
  const held = powerups.length > 0 && somePowerups(powerups);
  const lost = tiles || held;
  if (!lost) return undefined;
  return spaced(
    "⚔️",
    sentences(
      tiles && held ? say("catchUp.lostBoth", { tiles, powerups: held }) : say("catchUp.lost", { lost }),
      blow &&
        say("catchUp.blow", { ...powerupFacts(blow.kind), player: names(blow.player), tiles: blow.tiles }),
    ),
  );
}

/** Who took how many tiles. Past three takers, the smaller ones share one count. */
function describeTakers(takers: Absence["takers"], names: Names): Text {
  const named = takers.slice(0, takers.length > 3 ? 2 : 3);
  const others = takers.slice(named.length);
  const shares = named.map(({ player, tiles }, index) =>
    say(index === 0 ? "catchUp.firstShare" : "catchUp.share", { tiles, player: names(player) }),
  );
  const rest = others.reduce((sum, { tiles }) => sum + tiles, 0);
  return allOf(
    rest > 0 ? [...shares, say("catchUp.otherShares", { tiles: rest, players: others.length })] : shares,
  );
}

function describeTip(tip: Tip, names: Names): Text {
  switch (tip.type) {
    case "swap":
      return say("catchUp.tip.swap", { rival: names(tip.rival), tile: cellName(tip.cell), times: tip.times });
    case "missed":
      return say("catchUp.tip.missed", { played: tip.played, earned: tip.earned, bank: tip.bank });
    case "bare":
      return say("catchUp.tip.bare", { lost: tip.lost });
    case "unfired":
      return say("catchUp.tip.unfired", powerupFacts(tip.kind));
    case "unspent":
      return say("catchUp.tip.unspent", { points: tip.points });
  }
}
