import { shorten } from "../language/strings.ts";
import type { Text } from "../language/text.ts";
import { foldTyped } from "../text/fold.ts";
import { findByName } from "../typed/names.ts";
import { typedMoves, typedWords } from "../typed/words.ts";
import { type LogFact, logLines } from "./log.ts";
import { type BattleAction, readAction } from "./rules/action.ts";
import { activeUnit, type Battle, templateOf } from "./rules/battle.ts";
import type { Level } from "./rules/level.ts";
import { shortIds } from "./rules/limits.ts";
import { resolveAction, startBattle } from "./rules/play.ts";
import { refusalText } from "./text/refusals.ts";

export type ReplayedBattle =
  { ok: true; battle: Battle; log: LogFact[][] } | { ok: false; line: number; message: Text };

/** Only the command line reads such a text, so this is English. */
const FORMS = "`move C4`, `move B4 C4`, `cast ABILITY C4` or `end`";

/** Plays a text of actions, one a line, for both sides. */
export function replayBattle(level: Level, actions: string): ReplayedBattle {
  let { battle, events } = startBattle(level);
  const log = logLines(events);
  for (const [index, text] of actions.split(/\r\n?|\n/).entries()) {
    if (text.trim() === "" || foldTyped(text) === "") continue;
    const line = index + 1;
    const action = typedAction(battle, text);
    if (!action)
      return { ok: false, line, message: `"${shorten(text.trim(), 60)}" is not an action. Write ${FORMS}.` };
    const outcome = resolveAction(battle, action);
    if (!outcome.ok) return { ok: false, line, message: refusalText(outcome.refusal) };
    ({ battle, events } = outcome);
    log.push(...logLines(events));
  }
  return { ok: true, battle, log };
}

/** As it is written if that fits; else whatever the keyboard, the case and the punctuation. */
function typedAction(battle: Battle, text: string): BattleAction | undefined {
  const unit = activeUnit(battle);
  const own = unit ? templateOf(battle.level, unit).abilities : [];
  const exact = readAction(text);
  if (exact && (exact.type !== "cast" || own.includes(exact.ability))) return exact;

  const [first = "", ...rest] = foldTyped(text)
    .split(/[\s,;]+/)
    .filter(Boolean);
  const verb = typedWords(first.replace(/:$/, "")).join(" ").toLowerCase();
  if (verb !== "cast") return readAction(`${verb} ${typedMoves(rest.join(" "))}`);
  const [folded = "", ...aim] = rest;
  const typed = exact?.ability ?? folded;
  // The bot's log has the short form of an overlong id.
  const short = shortIds(battle.level, "abilities");
  const [match, another] = findByName(own, typed, (id) => short.get(id) ?? id);
  const ability = match !== undefined && another === undefined ? match : typed;
  return exact ? { ...exact, ability } : readAction(`cast ${ability} ${typedMoves(aim.join(" "))}`);
}
