import { type Context, defineCommand } from "../../commands/plumbing/command.ts";
import { change, spend } from "../../commands/plumbing/context.ts";
import { decodeText } from "../../game/record/decode.ts";
import { shorten } from "../../language/strings.ts";
import { UserError } from "../../language/user-error.ts";
import { escapeText, list } from "../../text/format.ts";
import { MAX_LEVEL_BYTES } from "../rules/level.ts";
import { compactLevel } from "../rules/limits.ts";
import { pathText, readUpload } from "../rules/read-level.ts";
import { saveLevel, type UploadedLevel } from "../store/levels.ts";
import { keyFor, memberName, shortName } from "../text/names.ts";
import { problemsText } from "../text/refusals.ts";
import { listLevels } from "./find-level.ts";
import { levelCard } from "./levels.ts";

const MAX_FOR_SERVER = 100;
const MAX_FOR_AUTHOR = 25;
const PROBLEMS_SHOWN = 4;
const IGNORED_SHOWN = 5;

export const upload = defineCommand({
  name: "upload",
  description: "Add a level to this server, or replace one of yours that has the same name",
  options: { file: { type: "attachment", description: "A level's JSON file, up to 1 MB", required: true } },
  async run(context, { file }) {
    const { request } = context;

    const source = decodeText(await file.read(MAX_LEVEL_BYTES));
    const checked = readUpload(source);
    if (!checked.ok) {
      const problems = problemsText(checked.problems, PROBLEMS_SHOWN).split("\n");
      throw new UserError(
        `That level wasn't added.\n${problems.map((line) => `- ${escapeText(line)}`).join("\n")}`,
      );
    }
    spend(context, "picture");
    const name = shortName(checked.level.name || file.name.replace(/\.\w+$/, ""));
    const level = {
      guildId: request.guildId,
      key: keyFor(name),
      name,
      source,
      authorId: request.user.id,
      authorName: memberName(request.user),
    };
    const replaced = change(context, () => storeLevel(context, level));

    const ignored = list(
      checked.ignored.map((path, index) =>
        index < IGNORED_SHOWN ? escapeText(shorten(pathText(path), 40)) : "",
      ),
      IGNORED_SHOWN,
    );
    const { text, files } = await levelCard(level, { ...compactLevel(checked.level), name });
    const lines = [
      replaced ? "Replaced. Battles already begun keep the old one." : "Added.",
      ignored && `Ignored, as the format has no such field: ${ignored}.`,
      text,
    ];
    return { text: lines.filter(Boolean).join("\n"), files };
  },
});

/** Says whether it replaced an earlier upload. */
function storeLevel(context: Context, level: UploadedLevel): boolean {
  const rename = 'Change its "name" and upload it again.';
  if (!level.key) throw new UserError(`A level's name needs a letter or a digit. ${rename}`);
  const all = listLevels(context);
  const earlier = all.find(({ key }) => key === level.key);
  if (earlier && earlier.authorId !== level.authorId) {
    const owner = earlier.authorName ? `by ${escapeText(earlier.authorName)}` : "built in";
    throw new UserError(
      `There is already a level called **${escapeText(earlier.name)}**, ${owner}. ${rename}`,
    );
  }
  const uploads = all.filter(({ authorId }) => authorId !== undefined);
  if (!earlier && uploads.filter(({ authorId }) => authorId === level.authorId).length >= MAX_FOR_AUTHOR)
    throw new UserError(
      `You have ${MAX_FOR_AUTHOR} levels here, the most one member can. \`/hexbox remove\` makes room.`,
    );
  if (!earlier && uploads.length >= MAX_FOR_SERVER)
    throw new UserError(
      `This server has ${MAX_FOR_SERVER} levels, the most it can. \`/hexbox remove\` makes room.`,
    );

  saveLevel(context.app.db, level);
  return earlier !== undefined;
}
