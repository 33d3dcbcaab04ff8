import { allOf, say, sentences, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { type BattleLogLine, type LogFact, logFacts, type PieceDeed } from "../log.ts";
import type { BattleAction } from "../rules/action.ts";
import type { Battle } from "../rules/battle.ts";
import type { BattleEvent } from "../rules/event.ts";
import { tileName } from "../rules/hex.ts";
import type { Level } from "../rules/level.ts";
import { preview } from "../rules/play.ts";
import { abilityName, pieceAt, pieceName, signed } from "./names.ts";
import { refusalText } from "./refusals.ts";

// What has happened in a battle, and what would.

/** The work of foreseeing an action that a player is about to confirm. */
export const CONFIRM_EFFORT = 1_000_000;

const TILES_LISTED = 4;

export function logLineText(level: Level, line: BattleLogLine): Text {
  return typeof line === "string" ? line : sentences(...line.map((fact) => sentence(level, fact)));
}

/** What a legal action will set off, unless that is too much to work out. */
export function foreseenEvents(battle: Battle, action: BattleAction): BattleEvent[] | undefined {
  const outcome = preview(battle, action, CONFIRM_EFFORT);
  if (!outcome.ok) throw new UserError(refusalText(outcome.refusal));
  return outcome.effort > CONFIRM_EFFORT ? undefined : outcome.events;
}

/** What the events do, without the casts that do it: short enough for a menu. */
export function forecastText(level: Level, events: readonly BattleEvent[] | undefined): Text {
  if (!events) return say("hexbox-log.forecast.tooMuch");
  const facts = logFacts(events.filter(({ type }) => type !== "cast"));
  return facts.length > 0 ? logLineText(level, facts) : say("hexbox-log.forecast.nothing");
}

function sentence(level: Level, fact: LogFact): Text {
  switch (fact.type) {
    case "round":
      return say("hexbox-log.round", { round: fact.round });
    case "result":
      return say(`hexbox-log.result.${fact.result}`);
    case "overrun":
      return say("hexbox-log.overrun");
    case "ground": {
      const changes = fact.changes.map(([tile, height]) =>
        say("hexbox-log.groundChange", { tile: tileName(tile), height }),
      );
      return say("hexbox-log.ground", { changes: allOf(changes, TILES_LISTED) });
    }
    case "appeared":
    case "expired":
      return say(`hexbox-log.${fact.type}`, {
        name: pieceName(level, fact.who),
        tiles: allOf(fact.tiles.map(tileName), TILES_LISTED),
      });
    case "cast": {
      const cast = { piece: pieceAt(level, fact.who), ability: abilityName(level, fact.ability) };
      return fact.who.kind === "tag"
        ? say("hexbox-log.setOff", cast)
        : say("hexbox-log.cast", { ...cast, tile: tileName(fact.aim) });
    }
    case "deeds": {
      const deeds = fact.deeds.map((deed) => deedText(level, deed, fact.who.kind === "tag"));
      return say("hexbox-log.deeds", { piece: pieceAt(level, fact.who), deeds: allOf(deeds) });
    }
  }
}

/** A clause about one piece. A sentence for each would make the log several times as long. */
function deedText(level: Level, deed: PieceDeed, isTag: boolean): Text {
  switch (deed.type) {
    case "moved":
    case "shoved":
      return say(`hexbox-log.deed.${deed.type}`, { tile: tileName(deed.to) });
    case "hit":
      return say(`hexbox-log.deed.hit.${deed.cause}`, { amount: deed.amount });
    case "healed":
      return say("hexbox-log.deed.healed", { amount: deed.amount });
    case "status":
      return deed.status === "speed"
        ? say("hexbox-log.deed.speed", { change: signed(deed.speedChange) })
        : say(`hexbox-log.deed.${deed.status}`);
    case "pickedUp":
      return say("hexbox-log.deed.pickedUp", { name: pieceName(level, { kind: "tag", id: deed.tag }) });
    case "died":
      return say("hexbox-log.deed.died", { isTag });
    case "shielded":
    case "fellIntoPit":
    case "skipped":
      return say(`hexbox-log.deed.${deed.type}`);
  }
}
