import { allTimeHandler } from "../look/leaderboard.ts";
import { cardHandlers } from "../look/profile.ts";
import type { Handlers } from "../plumbing/dispatch.ts";
import { announceCommand } from "./announce.ts";
import { bots } from "./bots.ts";
import { channelsCommand, feed } from "./channels.ts";
import { deleteCommand, deleteHandler } from "./delete.ts";
import { edit } from "./edit.ts";
import { end, endHandler } from "./end.ts";
import { kick, kickHandler } from "./kick.ts";
import { callOffHandler, kickOffCommand } from "./kick-off.ts";
import { languageCommand } from "./language.ts";
import { musicCommand as setMusic } from "./music.ts";
import { players, playersHandlers } from "./players.ts";
import { exportCommand, importCommand } from "./records.ts";
import { roles } from "./roles.ts";
import { rule } from "./rule.ts";
import { again, start, startHandlers } from "./start.ts";
import { statusCommand } from "./status.ts";
import { deadline, pause, resumeCommand } from "./timing.ts";
import { undo, undoHandler } from "./undo.ts";

/** The moderators' commands, and the buttons of a season's results. */
export const moderating: Handlers = {
  commands: [
    ...[
      start,
      again,
      kickOffCommand,
      statusCommand,
      players,
      rule,
      roles,
      deadline,
      pause,
      resumeCommand,
      undo,
      edit,
      kick,
      bots,
      languageCommand,
    ],
    ...[announceCommand, setMusic, channelsCommand, feed, exportCommand, importCommand, end, deleteCommand],
  ],
  controls: [
    undoHandler,
    kickHandler,
    endHandler,
    callOffHandler,
    deleteHandler,
    ...startHandlers,
    ...playersHandlers,
    allTimeHandler,
    ...cardHandlers,
  ],
};
