import { cancelHandler } from "./confirm.ts";
import { game, lobbyHandler, rematchHandler } from "./game/lobby.ts";
import { refreshHandler } from "./game/panel.ts";
import { board } from "./look/board.ts";
import { rules, shop, topicHandler } from "./look/cards.ts";
import { help } from "./look/help.ts";
import { history, historyHandler } from "./look/history.ts";
import { leaderboardCommand, leaderboardHandler, quickTableHandler } from "./look/leaderboard.ts";
import { music, musicHandler } from "./look/music.ts";
import { news, newsHandler } from "./look/news.ts";
import { settings, settingsHandler } from "./look/settings.ts";
import { status } from "./look/status.ts";
import { surveyHandlers } from "./look/survey.ts";
import { timelapse } from "./look/timelapse.ts";
import { draftHandler } from "./play/drafting.ts";
import { forfeit, forfeitHandler } from "./play/forfeit.ts";
import { join, joinHandlers } from "./play/join.ts";
import { attack, buy, claim, defend, use } from "./play/moves.ts";
import { aimHandler, play } from "./play/play.ts";
import { remix } from "./play/remix.ts";
import { truce, truceHandlers } from "./play/truce.ts";
import type { Handlers } from "./plumbing/dispatch.ts";
import { moderating } from "./season/index.ts";
import { shortcutHandler } from "./shortcuts.ts";

export const gridremix: Handlers = {
  commands: [
    ...[join, play, claim, attack, defend, buy, use, remix, truce, forfeit, game],
    ...[board, status, leaderboardCommand, shop, rules, news, history, timelapse, music, settings, help],
    ...moderating.commands,
  ],
  controls: [
    ...[
      shortcutHandler,
      settingsHandler,
      cancelHandler,
      ...joinHandlers,
      aimHandler,
      draftHandler,
      forfeitHandler,
      ...truceHandlers,
    ],
    ...[leaderboardHandler, topicHandler, newsHandler, historyHandler, musicHandler],
    ...[lobbyHandler, rematchHandler, refreshHandler, quickTableHandler],
    ...surveyHandlers,
    ...moderating.controls,
  ],
};
