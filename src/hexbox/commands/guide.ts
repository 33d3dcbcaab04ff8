import { pageOf } from "../../commands/plumbing/pages.ts";
import { markdown } from "../../language/markup.ts";
import { MAX_TEXT, type Message } from "../../language/message.ts";
import { say, sentences, spaced, styled, type Text } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import type { Db } from "../../runtime/database.ts";
import { type Level, lookUp } from "../rules/level.ts";
import { actionsOf, MAX_ACTION_BYTES, type Match } from "../store/battles.ts";
import { abilitySummary, rulesSummary, tagSummary, templateSummary } from "../text/describe.ts";
import { abilityName, descriptionOf, levelName, shortName } from "../text/names.ts";
import { latestLines, orderLine, shownLog, whoseTurn } from "./battle-message.ts";
import { DESCRIBE_PAGE } from "./controls.ts";
import { pagesOfLines, wholeSurvey } from "./in-words.ts";

const PAGE_LABEL_ROOM = 50;

/** The rules in brief, and what everything in the level does. */
export function guideMessage(level: Level, locale: Locale): Message {
  const more = say("hexbox-guide.more");
  const text: Text[] = [
    styled("h2", levelName(level)),
    sentences(say("hexbox-guide.basics"), rulesSummary(level)),
  ];
  let room = MAX_TEXT - markdown([text, more], locale).length;
  for (const line of guideLines(level)) {
    room -= markdown(line, locale).length + 1;
    if (room < 0) return { text: [text, more] };
    text.push(line);
  }
  return { text };
}

function* guideLines(level: Level): Generator<Text> {
  for (const [mark, templates] of [
    ["🔵", level.units],
    ["🔴", level.enemies],
  ] as const)
    for (const template of Object.values(templates)) {
      yield spaced(
        mark,
        say("hexbox-guide.piece", { name: shortName(template.name), summary: templateSummary(template) }),
      );
      for (const id of template.abilities)
        yield say("hexbox-guide.ability", {
          name: abilityName(level, id),
          summary: abilitySummary(level, lookUp(level.abilities, id)),
        });
    }
  for (const tag of Object.values(level.tags)) {
    const entry = { name: shortName(tag.name), summary: tagSummary(level, tag) };
    const description = descriptionOf(tag);
    yield description
      ? say("hexbox-guide.describedPiece", { ...entry, description })
      : say("hexbox-guide.piece", entry);
  }
}

/** All that the battle's picture shows, in words. */
export function describeMessage(match: Match, wanted: number, locale: Locale): Message {
  const turn = whoseTurn(match);
  const lines = [...(turn ? [orderLine(match), turn] : []), ...wholeSurvey(match.battle)];
  const pages = pagesOfLines(lines, MAX_TEXT - PAGE_LABEL_ROOM, locale);
  const { index, label, buttons } = pageOf(pages.length, 1, wanted, (page) =>
    DESCRIBE_PAGE.id(match.id, page),
  );
  return { text: [pages[index], label], rows: [buttons] };
}

/** The latest of the log, and every action as a file that `gridremix hexbox replay` reads. */
export function logMessage(db: Db, match: Match, locale: Locale): Message {
  const lines = shownLog(match, locale);
  if (match.actionBytes > MAX_ACTION_BYTES)
    lines.push(say("hexbox-guide.log.cut", { kilobytes: MAX_ACTION_BYTES / 1024 }));
  const text = lines.length > 0 ? latestLines(lines, MAX_TEXT, locale) : say("hexbox-guide.log.empty");
  const actions = actionsOf(db, match);
  if (actions.length === 0) return { text };
  const data = Buffer.from(`${actions.join("\n")}\n`);
  return {
    text,
    files: [{ name: "actions.txt", data, description: say("hexbox-guide.log.file") }],
  };
}
