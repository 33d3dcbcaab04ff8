import { takeTurns } from "../../src/hexbox/computer/take-turns.ts";
import { replayBattle } from "../../src/hexbox/replay.ts";
import { activeUnit, templateOf } from "../../src/hexbox/rules/battle.ts";
import { reach } from "../../src/hexbox/rules/paths.ts";
import { resolveAction } from "../../src/hexbox/rules/play.ts";
import { checkLevel } from "../../src/hexbox/rules/read-level.ts";
import { battleReport } from "../../src/hexbox/rules/report.ts";
import { aims } from "../../src/hexbox/rules/zones.ts";
import { logLineText } from "../../src/hexbox/text/log.ts";
import { problemText } from "../../src/hexbox/text/refusals.ts";
import { english } from "../../src/language/markup.ts";

export const AROUND = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

export function levelOf(data) {
  const checked = checkLevel(data);
  if (!checked.ok) throw new Error(english(checked.problems.map((problem) => problemText(problem))));
  return checked.level;
}

/**
 * A level in short. `place` reads "knight A1, rat C1, fire B1". There is always a knight and a rat,
 * and every unit has every ability unless it lists its own.
 */
export function sketch({ map, place, units = {}, enemies = {}, ...rest }) {
  const abilities = Object.keys(rest.abilities ?? {});
  const armed = (all) =>
    Object.fromEntries(Object.entries(all).map(([id, one]) => [id, { abilities, ...one }]));
  const level = {
    ...rest,
    map: [map].flat(),
    units: armed({ knight: {}, ...units }),
    enemies: armed({ rat: {}, ...enemies }),
  };
  const placements = place.split(", ").map((entry) => {
    const [id, at] = entry.split(" ");
    return { [id in level.units ? "unit" : id in level.enemies ? "enemy" : "tag"]: id, at };
  });
  return levelOf({ ...level, place: placements });
}

/** `actions` reads "move B1; end". */
export function attempt(level, actions = "") {
  const played = replayBattle(sketch(level), actions.replaceAll("; ", "\n"));
  return played.ok ? played : { ...played, message: english(played.message) };
}

export const logOf = ({ battle, log }) => log.map((line) => english(logLineText(battle.level, line)));

export function battleAfter(level, actions = "") {
  const played = attempt(level, actions);
  if (!played.ok) throw new Error(`Action ${played.line}: ${played.message}`);
  return played.battle;
}

export function play(level, actions = "") {
  return battleReport(battleAfter(level, actions));
}

/** An ability that reaches any tile and, unless `zones` says otherwise, covers the aimed one. */
export function spell(fields, zones = { damage: [[0, 0]] }) {
  return { anyTile: true, ...fields, zones };
}

/** Every action that the active unit could take. */
export function offered(battle) {
  const unit = activeUnit(battle);
  const moves = battle.activation.moved ? [] : [...reach(battle, unit).values()];
  const abilities = battle.activation.cast ? [] : templateOf(battle.level, unit).abilities;
  return [
    { type: "end" },
    ...moves.map(({ path }) => ({ type: "move", tiles: path })),
    ...abilities.flatMap((ability) =>
      aims(battle, unit, battle.level.abilities[ability]).map((aim) => ({ type: "cast", ability, aim })),
    ),
  ];
}

/** The battle after an action of the units, if one is given, and the computer's answer. */
export function answered(battle, action?) {
  const outcome = action ? resolveAction(battle, action) : { ok: true, battle };
  if (!outcome.ok) throw new Error(`Refused: ${outcome.refusal.code}`);
  const next = takeTurns(outcome.battle, "enemy").battle;
  return activeUnit(next)?.kind === "enemy" ? answered(next) : next;
}
