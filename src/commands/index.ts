import { cancelHandler } from "./confirm.ts";
import { board } from "./look/board.ts";
import { rules, shop, topicHandler } from "./look/cards.ts";
import { help } from "./look/help.ts";
import { history, historyHandler } from "./look/history.ts";
import { leaderboard, leaderboardHandler } from "./look/leaderboard.ts";
import { me } from "./look/me.ts";
import { music, musicHandler } from "./look/music.ts";
import { news, newsHandler } from "./look/news.ts";
import { profile, profileHandler } from "./look/profile.ts";
import { settings } from "./look/settings.ts";
import { timelapse } from "./look/timelapse.ts";
import { draftHandler } from "./play/drafting.ts";
import { forfeit, forfeitHandler } from "./play/forfeit.ts";
import { join, joinHandlers } from "./play/join.ts";
import { attack, buy, claim, defend, use } from "./play/moves.ts";
import { aimHandler, play } from "./play/play.ts";
import { remix } from "./play/remix.ts";
import type { Catalog } from "./plumbing/dispatch.ts";
import { announce } from "./season/announce.ts";
import { bots } from "./season/bots.ts";
import { channels } from "./season/channels.ts";
import { deleteCommand, deleteHandler } from "./season/delete.ts";
import { edit } from "./season/edit.ts";
import { end, endHandler } from "./season/end.ts";
import { kick, kickHandler } from "./season/kick.ts";
import { music as setMusic } from "./season/music.ts";
import { exportCommand, importCommand } from "./season/records.ts";
import { rule } from "./season/rule.ts";
import { start } from "./season/start.ts";
import { status } from "./season/status.ts";
import { deadline, pause, resume } from "./season/timing.ts";
import { undo, undoHandler } from "./season/undo.ts";
import { shortcutHandler } from "./shortcuts.ts";

export const gridremix: Catalog = {
  commands: [
    ...[join, play, claim, attack, defend, buy, use, remix, forfeit],
    ...[board, me, leaderboard, shop, rules, news, history, timelapse, music, profile, settings, help],
    ...[start, status, rule, deadline, pause, resume, undo, edit, kick, bots],
    ...[announce, setMusic, channels, exportCommand, importCommand, end, deleteCommand],
  ],
  controls: [
    ...[shortcutHandler, cancelHandler, ...joinHandlers, aimHandler, draftHandler, forfeitHandler],
    ...[leaderboardHandler, topicHandler, newsHandler, historyHandler, musicHandler, profileHandler],
    ...[undoHandler, kickHandler, endHandler, deleteHandler],
  ],
};
