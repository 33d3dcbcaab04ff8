import { gridremix } from "../commands/index.ts";
import type { Catalog } from "../commands/plumbing/dispatch.ts";
import { hexboxCommands, hexboxControls } from "../hexbox/commands/index.ts";

/** Both games' commands and controls. */
export const catalog: Catalog = {
  commands: [...gridremix.commands, ...hexboxCommands],
  controls: [...gridremix.controls, ...hexboxControls],
};
