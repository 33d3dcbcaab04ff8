import { type Context, defineCommand } from "../../commands/plumbing/command.ts";
import { spend } from "../../commands/plumbing/context.ts";
import { handle } from "../../commands/plumbing/control.ts";
import { menuPageOf, pageAsked, pagedMenu } from "../../commands/plumbing/pages.ts";
import type { Attachment, Choice, Message } from "../../language/message.ts";
import { escapeText, list } from "../../text/format.ts";
import { battlePicture } from "../render/picture.ts";
import { setUp } from "../rules/battle.ts";
import type { Level } from "../rules/level.ts";
import { levelsWon } from "../store/battles.ts";
import { descriptionOf } from "../text/names.ts";
import { DOWNLOAD, PICK_LEVEL } from "./controls.ts";
import { findLevel, type ListedLevel, listLevels, openLevel } from "./find-level.ts";

const NAMES_LISTED = 12;

export const levels = defineCommand({
  name: "levels",
  description: "See the built-in levels and this server's, with previews",
  run: (context) => browse(context, "page 0"),
});

export const pickLevel = handle(PICK_LEVEL, (context, _, picked) => browse(context, picked ?? ""));

/** A level's name, its description and how to play it, with its picture. */
export async function levelCard(
  { key, name, authorName }: ListedLevel,
  level: Level,
): Promise<{ text: string; files: Attachment[] }> {
  const lines = [
    `### ${escapeText(name)}${authorName ? ` by ${escapeText(authorName)}` : ""}`,
    escapeText(descriptionOf(level)),
    `Play it with \`/hexbox play level:${key}\`.`,
  ];
  return { text: lines.filter(Boolean).join("\n"), files: [await battlePicture(setUp(level))] };
}

/** `picked` is a level, or a page of the menu, whose first level is then shown. */
async function browse(context: Context, picked: string): Promise<Message> {
  const { app, request } = context;
  spend(context, "picture");
  const all = listLevels(context);
  const page = pageAsked(picked);
  const shown = all.find((_, index) => menuPageOf(all, index) === page) ?? findLevel(context, picked);
  const won = levelsWon(app.db, request.guildId, request.user.id);
  const title = ({ key, name }: ListedLevel): string => (won.has(key) ? `${name} ✓` : name);
  const choiceFor = (one: ListedLevel): Choice => ({
    label: title(one),
    value: one.key,
    description: one.authorName ? `by ${one.authorName}` : "built in",
  });
  const names = list(
    all.map((one) => escapeText(title(one))),
    NAMES_LISTED,
  );
  const menu = { id: PICK_LEVEL.id(), placeholder: "Preview a level…" };
  const { text, files } = await levelCard(shown, openLevel(context, shown));
  return {
    text: `## HEX-BOX levels\n${names}.\n${text}`,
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
      [{ id: DOWNLOAD.id(shown.key), label: "Download" }],
    ],
  };
}
