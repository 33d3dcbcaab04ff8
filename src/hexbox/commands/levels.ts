import { type Context, defineCommand } from "../../commands/plumbing/command.ts";
import { spend } from "../../commands/plumbing/context.ts";
import { handle } from "../../commands/plumbing/control.ts";
import { menuPageOf, pageAsked, pagedMenu } from "../../commands/plumbing/pages.ts";
import type { Attachment, Choice, Message } from "../../language/message.ts";
import { allOf, say, spaced, styled, type Text } from "../../language/text.ts";
import { setUp } from "../rules/battle.ts";
import type { Level } from "../rules/level.ts";
import { levelsWon } from "../store/battles.ts";
import { descriptionOf } from "../text/names.ts";
import { battleFiles } from "./battle-picture.ts";
import { DOWNLOAD, PICK_LEVEL } from "./controls.ts";
import { findLevel, type ListedLevel, listLevels, playableLevel } from "./find-level.ts";
import { anyWantsWords, fittedSurvey, wholeSurvey } from "./in-words.ts";

const NAMES_LISTED = 12;
/** What a list of levels and a description leave of a message. */
const SURVEY_ROOM = 900;

export const levels = defineCommand({
  name: "levels",
  description: say("hexbox-commands.levels"),
  run: (context) => browse(context, "page 0"),
});

export const pickLevel = handle(PICK_LEVEL, (context, _, picked) => browse(context, picked ?? ""));

/** A level's name, its description and how to play it, with its picture. */
export async function levelCard(
  context: Context,
  { key, name, authorName }: ListedLevel,
  level: Level,
): Promise<{ text: Text; files: Attachment[] }> {
  const { locale, user } = context.request;
  const battle = setUp(level);
  const text = [
    styled("h3", authorName ? say("hexbox-levels.title", { name, author: authorName }) : name),
    descriptionOf(level) || undefined,
    say("hexbox-levels.howToPlay", { key }),
    anyWantsWords(context, user.id) && fittedSurvey(wholeSurvey(battle), SURVEY_ROOM, locale),
  ];
  return { text, files: await battleFiles(context, { battle }) };
}

/** `picked` is a level, or a page of the menu, whose first level is then shown. */
async function browse(context: Context, picked: string): Promise<Message> {
  const { app, request } = context;
  spend(context, "picture");
  const all = listLevels(context);
  const page = pageAsked(picked);
  const shown = all.find((_, index) => menuPageOf(all, index) === page) ?? findLevel(context, picked);
  const won = levelsWon(app.db, request.guildId, request.user.id);
  const title = ({ key, name }: ListedLevel): Text => spaced(name, won.has(key) && "✓");
  const choiceFor = (one: ListedLevel): Choice => ({
    label: title(one),
    value: one.key,
    description: one.authorName
      ? say("hexbox-levels.by", { author: one.authorName })
      : say(one.isForDuels ? "hexbox-levels.forDuels" : "hexbox-levels.builtIn"),
  });
  const names = allOf(all.map(title), NAMES_LISTED);
  const menu = { id: PICK_LEVEL.id(), placeholder: say("hexbox-levels.pick") };
  const { text, files } = await levelCard(context, shown, playableLevel(context, shown));
  return {
    text: [say("hexbox-levels.heading"), say("hexbox-levels.names", { names }), text],
    files,
    rows: [
      ...pagedMenu(
        menu,
        all,
        choiceFor,
        menuPageOf(
          all,
          all.findIndex(({ key }) => key === shown.key),
        ),
      ),
      [{ id: DOWNLOAD.id(shown.key), label: say("hexbox-levels.downloadButton") }],
    ],
  };
}
