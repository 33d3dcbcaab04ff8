import { gridremix } from "../commands/index.ts";
import { privacyHandlers } from "../commands/look/privacy.ts";
import { profileHandlers } from "../commands/look/profile.ts";
import type { Handlers } from "../commands/plumbing/dispatch.ts";
import { hexboxCommands, hexboxControls } from "../hexbox/commands/index.ts";
import { duelsInProfile } from "../hexbox/commands/profile.ts";
import { forgetInHexbox } from "../hexbox/forget.ts";
import type { Forgetter } from "../season/forget/person.ts";
import { webHandlers } from "../web/commands/index.ts";

/** How each game beside the seasons forgets a person. */
export const forgetters: readonly Forgetter[] = [forgetInHexbox];

const parts: Handlers[] = [
  gridremix,
  profileHandlers([duelsInProfile]),
  webHandlers,
  privacyHandlers(forgetters),
  { commands: hexboxCommands, controls: hexboxControls },
];

/** Every command and control. */
export const handlers: Handlers = {
  commands: parts.flatMap(({ commands }) => commands),
  controls: parts.flatMap(({ controls }) => controls),
};
