import type { Command, Group } from "../../commands/plumbing/command.ts";
import type { ControlHandler } from "../../commands/plumbing/control.ts";
import { say } from "../../language/text.ts";
import { battleControls } from "./battle-controls.ts";
import { battles, pickBattle } from "./battles.ts";
import { downloadButton, downloadLevel } from "./download.ts";
import { editor } from "./editor.ts";
import { levels, pickLevel } from "./levels.ts";
import { playAgainControls, playBattle } from "./play.ts";
import { removeLevel } from "./remove.ts";
import { turnControls } from "./turn-controls.ts";
import { upload } from "./upload.ts";

const group: Group = { name: "hexbox", description: say("hexbox-commands.group") };

export const hexboxCommands: Command[] = [
  playBattle,
  battles,
  levels,
  downloadLevel,
  upload,
  removeLevel,
  editor,
].map((command) => ({ ...command, group }));

export const hexboxControls: ControlHandler[] = [
  ...turnControls,
  ...battleControls,
  ...playAgainControls,
  pickBattle,
  pickLevel,
  downloadButton,
];
