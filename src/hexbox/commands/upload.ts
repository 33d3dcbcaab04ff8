import { type Context, defineCommand } from "../../commands/plumbing/command.ts";
import { change, spend } from "../../commands/plumbing/context.ts";
import { decodeText } from "../../game/record/decode.ts";
import { shorten } from "../../language/strings.ts";
import { allOf, say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { MAX_LEVEL_BYTES } from "../rules/level.ts";
import type { LevelProblem } from "../rules/level-problems.ts";
import { compactLevel } from "../rules/limits.ts";
import { pathText, readUpload } from "../rules/read-level.ts";
import { saveLevel, type UploadedLevel } from "../store/levels.ts";
import { keyFor, memberName, shortName } from "../text/names.ts";
import { problemLines } from "../text/refusals.ts";
import { listLevels } from "./find-level.ts";
import { levelCard } from "./levels.ts";

const MAX_FOR_SERVER = 100;
const MAX_FOR_AUTHOR = 25;
const PROBLEMS_SHOWN = 4;
const IGNORED_SHOWN = 5;

export const upload = defineCommand({
  name: "upload",
  description: say("hexbox-commands.upload"),
  options: { file: { type: "attachment", description: say("hexbox-commands.upload.file"), required: true } },
  async run(context, { file }) {
    const { request } = context;

    const source = decodeText(await file.read(MAX_LEVEL_BYTES));
    if (source === undefined) throw notAdded([{ path: [], code: "file", fault: "notText" }]);
    const checked = readUpload(source);
    if (!checked.ok) throw notAdded(checked.problems);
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

    const ignored = checked.ignored.map((path, index) =>
      index < IGNORED_SHOWN ? shorten(pathText(path), 40) : "",
    );
    const { text, files } = await levelCard(context, level, { ...compactLevel(checked.level), name });
    const lines = [
      say(replaced ? "hexbox-levels.upload.replaced" : "hexbox-levels.upload.added"),
      ignored.length > 0 && say("hexbox-levels.upload.ignored", { fields: allOf(ignored, IGNORED_SHOWN) }),
      text,
    ];
    return { text: lines, files };
  },
});

function notAdded(problems: readonly LevelProblem[]): UserError {
  const lines = problemLines(problems, PROBLEMS_SHOWN).map((problem) =>
    say("hexbox-levels.upload.problem", { problem }),
  );
  return new UserError([say("hexbox-levels.upload.refused"), lines]);
}

/** Says whether it replaced an earlier upload. */
function storeLevel(context: Context, level: UploadedLevel): boolean {
  if (!level.key) throw new UserError(say("hexbox-levels.upload.nameless"));
  const all = listLevels(context);
  const earlier = all.find(({ key }) => key === level.key);
  if (earlier && earlier.authorId !== level.authorId) {
    const { name, authorName: author } = earlier;
    throw new UserError(
      author
        ? say("hexbox-levels.upload.taken", { name, author })
        : say("hexbox-levels.upload.takenByBuiltIn", { name }),
    );
  }
  const uploads = all.filter(({ authorId }) => authorId !== undefined);
  if (!earlier && uploads.filter(({ authorId }) => authorId === level.authorId).length >= MAX_FOR_AUTHOR)
    throw new UserError(say("hexbox-levels.upload.authorFull", { most: MAX_FOR_AUTHOR }));
  if (!earlier && uploads.length >= MAX_FOR_SERVER)
    throw new UserError(say("hexbox-levels.upload.serverFull", { most: MAX_FOR_SERVER }));

  saveLevel(context.app.db, level);
  return earlier !== undefined;
}
