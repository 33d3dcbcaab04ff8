import { holdings } from "../../game/board.ts";
import { checkIntent } from "../../game/check.ts";
import { findDanger } from "../../game/danger.ts";
import { POWERUPS } from "../../game/powerups/index.ts";
import type { State } from "../../game/state.ts";
import { isFrozen } from "../../game/targets.ts";
import { allOf, commas, dotted, oneOf, say, spaced, type Text } from "../../language/text.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import type { Absence } from "../../season/visits.ts";
import { describeDanger } from "../../text/danger.ts";
import type { Names } from "../../text/names.ts";
import { powerupLabel, powerupName, somePowerups } from "../../text/powerups.ts";
import { featureName } from "../../text/refusals.ts";

// What a player should know before they choose, in a line or two each.

/** Who took how many tiles. Past three takers, the smaller ones share one count. */
function describeTakers(takers: Absence["takers"], names: Names): Text {
  const named = takers.slice(0, takers.length > 3 ? 2 : 3);
  const others = takers.slice(named.length);
  const shares = named.map(({ player, tiles }, index) =>
    say(index === 0 ? "play.away.firstShare" : "play.away.share", { tiles, player: names(player) }),
  );
  const rest = others.reduce((sum, { tiles }) => sum + tiles, 0);
  return allOf(
    rest > 0 ? [...shares, say("play.away.otherShares", { tiles: rest, players: others.length })] : shares,
  );
}

function describeLost({ takers, powerups }: Absence, names: Names): Text | undefined {
  const tiles = takers.length > 0 && describeTakers(takers, names);
  const held = powerups.length > 0 && somePowerups(powerups);
  if (tiles && held) return say("play.away.lostBoth", { tiles, powerups: held });
  const lost = tiles || held;
  return lost ? say("play.away.lost", { lost }) : undefined;
}

export function absenceLines(absence: Absence, names: Names): Text {
  const { before, after, unlocked } = absence;
  return [
    dotted(
      say("play.away.heading"),
      before.size === after.size
        ? say("common.tiles", { count: after.size })
        : say("play.away.tiles", { before: before.size, after: after.size }),
      before.rank === after.rank
        ? say("play.away.sameRank", { rank: after.rank })
        : say("play.away.rank", { before: before.rank, after: after.rank }),
    ),
    describeLost(absence, names),
    unlocked.length > 0 && say("play.away.unlocked", { features: allOf(unlocked.map(featureName), 10) }),
  ];
}

/** "boom, drill ×2", or nothing. `nameFirst` is for a list that starts a line. */
export function describeHeld({ board }: State, id: string, nameFirst = powerupName): Text | undefined {
  const held = POWERUPS.map((kind) => ({ kind, copies: holdings(board, id, kind).length }))
    .filter(({ copies }) => copies > 0)
    .map(({ kind, copies }, index) => {
      const powerup = index === 0 ? nameFirst(kind) : powerupName(kind);
      return copies > 1 ? say("play.held.copies", { powerup, copies }) : powerup;
    });
  return held.length > 0 ? commas(...held) : undefined;
}

/** Their powerups and what they can afford, as the draft leaves them, and the one danger that matters most. */
export function situationLines({ view, draft, player: real }: OpenDraft): Text {
  const { state, player, now } = draft;
  const held = describeHeld(state, player, powerupLabel) ?? say("play.held.none");
  const affordable = POWERUPS.filter((kind) => !checkIntent(draft, { verb: "buy", kind })).map(powerupName);
  const shop =
    affordable.length > 4
      ? say("play.afford.many", { count: affordable.length, all: POWERUPS.length })
      : say("play.afford.some", { powerups: oneOf(affordable) });
  // A draft thaws its player, whose land is safe until it is published.
  const danger = isFrozen(real, now) ? undefined : findDanger(state, player, now);
  return [
    spaced("🎒", dotted(held, affordable.length > 0 && shop)),
    danger && spaced("⚠️", describeDanger(danger, view.names)),
  ];
}
