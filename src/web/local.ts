import type { App } from "../app.ts";
import {
  LOCAL_GUILD,
  LOCAL_PLAYER,
  localContext,
  localView,
  playOpponents,
  startLocalSeason,
} from "../commands/local-game.ts";
import { appendAsModerator } from "../commands/season/moderator.ts";
import type { ComputerLevel } from "../computer/levels/index.ts";
import { findLiving } from "../game/state.ts";
import { say } from "../language/text.ts";
import { transact } from "../runtime/transaction.ts";
import { seasonAt, seasonById } from "../season/find.ts";
import type { Gate } from "./access.ts";
import { HttpError } from "./http-error.ts";

/** Whoever can reach the local game is its player. It starts the first season. */
export async function localGate(app: App, level?: ComputerLevel): Promise<Gate> {
  let opponents = Promise.resolve();
  const afterChange = (): void => {
    opponents = opponents
      .then(() => playOpponents(app, level))
      .catch((err: unknown) => app.log.error({ err }, "the computer players stopped"));
  };
  if (!localView(app)) await startLocalSeason(app);
  afterChange();

  return {
    personOf: () => LOCAL_PLAYER.id,
    async admit(_, seasonId) {
      const season =
        seasonId === undefined
          ? seasonAt(app, { guildId: LOCAL_GUILD })
          : seasonById(app, LOCAL_GUILD, seasonId);
      if (!season) throw new HttpError(404, say("web.local.noSeason"));
      return { season, person: LOCAL_PLAYER };
    },
    rolesOf: async () => [],
    local: {
      afterChange,
      async restart() {
        transact(app, (tx) => {
          const view = localView(tx);
          if (!view || view.state.over) return;
          if (findLiving(view.state, LOCAL_PLAYER.id))
            throw new HttpError(409, say("web.local.stillPlaying"));
          appendAsModerator(tx, localContext(app), view, { type: "end" });
        });
        await startLocalSeason(app);
      },
    },
  };
}
