import { holdings } from "../../game/board.ts";
import { checkIntent } from "../../game/check.ts";
import { findDanger } from "../../game/danger.ts";
import { POWERUPS } from "../../game/powerups/index.ts";
import { powerupsIn } from "../../game/quick.ts";
import { hasRounds } from "../../game/rounds.ts";
import type { State } from "../../game/state.ts";
import { isFrozen } from "../../game/targets.ts";
import { commas, dotted, oneOf, say, spaced, type Text } from "../../language/text.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import { describeDanger } from "../../text/danger.ts";
import { powerupLabel, powerupName } from "../../text/powerups.ts";

// What a player should know before they choose, in a line or two each.

/** "boom, drill ×2", or nothing. `nameFirst` is for a list that starts a line. */
export function describeHeld({ board }: State, id: string, nameFirst = powerupName): Text | undefined {
  const held = POWERUPS.map((kind) => ({ kind, copies: holdings(board, id, kind).length }))
    .filter(({ copies }) => copies > 0)
    .map(({ kind, copies }, index) => {
      const powerup = index === 0 ? nameFirst(kind) : powerupName(kind);
      return copies > 1 ? say("play.held.copies", { name: powerup, copies }) : powerup;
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
      ? say("play.afford.many", { count: affordable.length, all: powerupsIn(state).length })
      : say("play.afford.some", { powerups: oneOf(affordable) });
  // A draft thaws its player, whose land is safe until it is published.
  const danger = isFrozen(real, now) ? undefined : findDanger(state, player, now);
  return [
    state.settings.calm
      ? !hasRounds(state) && say("calm.on")
      : spaced("🎒", dotted(held, affordable.length > 0 && shop)),
    danger && spaced("⚠️", describeDanger(danger, view.names)),
  ];
}
