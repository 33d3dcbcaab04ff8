import { shorten } from "../text/format.ts";
import { readAction } from "./rules/action.ts";
import type { Battle } from "./rules/battle.ts";
import type { Level } from "./rules/level.ts";
import { act, startBattle } from "./rules/play.ts";
import { logLines } from "./text/log.ts";
import { refusalText } from "./text/refusals.ts";

export type Replay =
  { ok: true; battle: Battle; log: string[] } | { ok: false; line: number; message: string };

const FORMS = "`move C4`, `move B4 C4`, `cast ABILITY C4` or `end`";

/** Plays a text of actions, one a line, for both sides. */
export function replay(level: Level, actions: string): Replay {
  let { battle, events } = startBattle(level);
  const log = logLines(level, events);
  for (const [index, text] of actions.split(/\r\n?|\n/).entries()) {
    if (text.trim() === "") continue;
    const line = index + 1;
    const action = readAction(text);
    if (!action)
      return { ok: false, line, message: `"${shorten(text.trim(), 60)}" is not an action. Write ${FORMS}.` };
    const outcome = act(battle, action);
    if (!outcome.ok) return { ok: false, line, message: refusalText(outcome.refusal) };
    ({ battle, events } = outcome);
    log.push(...logLines(level, events));
  }
  return { ok: true, battle, log };
}
