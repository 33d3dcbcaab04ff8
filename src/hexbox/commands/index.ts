import type { Command } from "../../commands/plumbing/command.ts";
import type { ControlHandler } from "../../commands/plumbing/control.ts";
import { battleControls } from "./battle-controls.ts";
import { download, downloadButton } from "./download.ts";
import { editor } from "./editor.ts";
import { levels, pickLevel } from "./levels.ts";
import { play } from "./play.ts";
import { remove } from "./remove.ts";
import { upload } from "./upload.ts";

export const hexboxCommands: Command[] = [play, levels, download, upload, remove, editor];
export const hexboxControls: ControlHandler[] = [...battleControls, pickLevel, downloadButton];
