import { MAX_TEXT, type Message } from "../../language/message.ts";
import type { Db } from "../../runtime/database.ts";
import { escapeText } from "../../text/format.ts";
import { type Level, lookUp } from "../rules/level.ts";
import { actionsOf, MAX_ACTION_BYTES, type Match } from "../store/battles.ts";
import { abilitySummary, rulesSummary, tagSummary, templateSummary } from "../text/describe.ts";
import { abilityName, descriptionOf, levelName, shortName } from "../text/names.ts";
import { latestLines } from "./battle-message.ts";

const BASICS =
  "Wipe out the other side. A turn is one move and one cast, in either order. A step up costs 2, and nobody walks " +
  "2 levels up or down. A shove into a wall or a body, or off a cliff, deals 2. A shield stops one hit or one shove.";
const MORE = "…and more: `/hexbox download` gives the whole level.";

/** The rules in brief, and what everything in the level does. */
export function guideMessage(level: Level): Message {
  let text = `## ${escapeText(levelName(level))}\n${BASICS} ${rulesSummary(level)}`;
  for (const line of guideLines(level)) {
    if (text.length + line.length + MORE.length + 2 > MAX_TEXT) return { text: `${text}\n${MORE}` };
    text += `\n${line}`;
  }
  return { text };
}

function* guideLines(level: Level): Generator<string> {
  const entry = (name: string, summary: string): string =>
    `**${escapeText(shortName(name))}**: ${escapeText(summary)}`;
  for (const [mark, templates] of [
    ["🔵", level.units],
    ["🔴", level.enemies],
  ] as const)
    for (const template of Object.values(templates)) {
      yield `${mark} ${entry(template.name, templateSummary(template))}`;
      for (const id of template.abilities)
        yield `- ${escapeText(`${abilityName(level, id)}: ${abilitySummary(level, lookUp(level.abilities, id))}`)}`;
    }
  for (const tag of Object.values(level.tags)) {
    const about = tag.description && `. ${descriptionOf(tag)}`;
    yield entry(tag.name, tagSummary(level, tag) + about);
  }
}

/** The latest of the log, and every action as a file that `gridremix hexbox replay` reads. */
export function logMessage(db: Db, match: Match): Message {
  const isCut = match.actionBytes > MAX_ACTION_BYTES;
  const cut = `-# The file stops at its limit of ${MAX_ACTION_BYTES / 1024} KB.`;
  const lines = [...match.log.map(escapeText), ...(isCut ? [cut] : [])];
  const text = latestLines(lines, MAX_TEXT).join("\n") || "Nothing has happened yet.";
  const actions = actionsOf(db, match);
  if (actions.length === 0) return { text };
  const data = Buffer.from(`${actions.join("\n")}\n`);
  return {
    text,
    files: [{ name: "actions.txt", data, description: "Every action of the battle, one a line" }],
  };
}
