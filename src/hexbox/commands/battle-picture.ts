import type { Context } from "../../commands/plumbing/command.ts";
import { pictureIfDrawn } from "../../commands/plumbing/context.ts";
import type { Attachment } from "../../language/message.ts";
import type { Task } from "../../runtime/workers.ts";
import type { BattleScene } from "../render/task.ts";
import { textBoard } from "../render/text-board.ts";

const DRAW: Task<BattleScene, Attachment> = { file: "hexbox/render/task.js" };

/** A message's files: the picture, drawn off the main thread, unless too many are waiting. */
export async function battleFiles(
  { app, request }: Context,
  scene: Omit<BattleScene, "locale">,
): Promise<Attachment[]> {
  const files = await pictureIfDrawn(app.painter.drawOther(DRAW, { ...scene, locale: request.locale }));
  return files.map((file) => ({
    ...file,
    asText: (color) => textBoard(scene.battle, scene.marks ?? {}, color),
  }));
}
