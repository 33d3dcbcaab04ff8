import type { App } from "../app.ts";
import { LOCAL_GUILD, LOCAL_PLAYER } from "../commands/local/context.ts";
import { newGame, nextSetup, playOpponents } from "../commands/local/game.ts";
import type { ComputerLevel } from "../computer/levels/index.ts";
import { say } from "../language/text.ts";
import { seasonAt, seasonById } from "../season/find.ts";
import type { Gate } from "./access.ts";
import { HttpError } from "./http-error.ts";

/** Whoever can reach the local game is its player. `asked` is the level on the command line. */
export function localGate(app: App, asked?: ComputerLevel): Gate {
  let opponents = Promise.resolve();
  const afterChange = (): void => {
    opponents = opponents
      .then(() => playOpponents(app))
      .catch((err: unknown) => app.log.error({ err }, "the computer players stopped"));
  };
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
    checkPlayer: async () => [],
    local: {
      afterChange,
      setup: () => nextSetup(app, asked),
      restart: (setup, from) => void newGame(app, setup, from),
    },
  };
}
