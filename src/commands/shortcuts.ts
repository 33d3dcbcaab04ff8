import { findLiving } from "../game/state.ts";
import type { Message } from "../language/message.ts";
import type { Shortcut } from "../text/shortcuts.ts";
import { namedView, runningView } from "./access.ts";
import { boardPanel } from "./look/board.ts";
import { rulesPanel, shopPanel } from "./look/cards.ts";
import { leaderboardPanel } from "./look/leaderboard.ts";
import { musicPanel } from "./look/music.ts";
import { newsPanel } from "./look/news.ts";
import { statusPanel } from "./look/status.ts";
import { shortcutControl } from "./play/controls.ts";
import { joinPanel } from "./play/join.ts";
import { openPlay } from "./play/play.ts";
import type { Context } from "./plumbing/command.ts";
import { handle } from "./plumbing/control.ts";
import { practicePanel } from "./practice/open.ts";

const PANELS: Record<Shortcut, (context: Context) => Message | Promise<Message>> = {
  join(context) {
    const view = runningView(context);
    return findLiving(view.state, context.request.user.id) ? openPlay(context) : joinPanel(context, view);
  },
  play: openPlay,
  board: (context) => boardPanel(context, {}),
  status: statusPanel,
  shop: shopPanel,
  rules: rulesPanel,
  leaderboard: (context) => leaderboardPanel(context, namedView(context)),
  news: (context) => newsPanel(context, namedView(context)),
  music: musicPanel,
  practice: practicePanel,
};

export const shortcutHandler = handle(shortcutControl, (context, [name]) => PANELS[name](context), {
  opensPanel: true,
});
