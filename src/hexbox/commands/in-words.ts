import type { Context } from "../../commands/plumbing/command.ts";
import { markdown } from "../../language/markup.ts";
import { say, type Text } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import { preferencesOf } from "../../store/members.ts";
import type { Marks } from "../render/marks.ts";
import { activeUnit, type Battle } from "../rules/battle.ts";
import {
  footingLines,
  groundLines,
  keyLines,
  pieceLines,
  planLines,
  sizeLine,
  threatLines,
} from "../text/survey.ts";
import { threatsTo } from "../threats.ts";

// Which parts of a battle's survey go where, and how much of them fits.

/** Whether any of these members has the `text` setting. */
export function anyWantsWords({ app, request }: Context, ...userIds: (string | null)[]): boolean {
  return userIds.some((id) => id !== null && preferencesOf(app.db, request.guildId, id).text);
}

/** What one step of a turn adds: the board as the turn begins, and after that only the plan. */
export function stepSurvey(battle: Battle, marks: Marks = {}): Text[] {
  const unit = activeUnit(battle);
  const plan = planLines(marks);
  if (marks.threats) return threatLines(marks.threats);
  if (!unit) return pieceLines(battle);
  if (plan.length === 0 && !marks.reach)
    return [sizeLine(battle), ...pieceLines(battle), ...groundLines(battle)];
  const { threats, isWhole } = threatsTo(battle, unit);
  const footing = [
    ...footingLines(marks.path?.at(-1) ?? unit.at, plan.length > 0 ? [] : (marks.reach ?? []), threats),
    ...(isWhole ? [] : [say("hexbox-turn.threats.partial")]),
  ];
  return plan.length > 0
    ? [...plan, ...footing]
    : [...pieceLines(battle), ...footing, ...groundLines(battle)];
}

export function wholeSurvey(battle: Battle): Text[] {
  const unit = activeUnit(battle);
  const danger = unit && threatsTo(battle, unit);
  return [
    sizeLine(battle),
    ...pieceLines(battle),
    ...groundLines(battle),
    ...(danger ? threatLines(danger.threats) : []),
    ...(danger && !danger.isWhole ? [say("hexbox-turn.threats.partial")] : []),
    ...keyLines(battle),
  ];
}

/** Splits lines into pages of at most `room` characters, unless one line alone is longer. */
export function pagesOfLines(lines: readonly Text[], room: number, locale: Locale): Text[][] {
  const pages: Text[][] = [];
  let left = 0;
  for (const line of lines) {
    const length = markdown(line, locale).length + 1;
    if (length > left) {
      pages.push([]);
      left = room;
    }
    pages.at(-1)?.push(line);
    left -= length;
  }
  return pages;
}

/** The first lines that fit, and where to find any others. */
export function fittedSurvey(lines: readonly Text[], room: number, locale: Locale): Text {
  const more = say("hexbox-survey.more");
  const [first = [], second] = pagesOfLines(lines, room - markdown(more, locale).length - 1, locale);
  const shown = [first, second && more];
  return markdown(shown, locale).length > room ? more : shown;
}
