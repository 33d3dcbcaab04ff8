import { sealedBlocks } from "../../game/board.ts";
import { findPlayer, type State } from "../../game/state.ts";
import type { Db } from "../../runtime/database.ts";
import type { Season } from "../../store/seasons.ts";
import { signUpsOf } from "../../store/sign-ups.ts";
import { visibleName } from "../../text/names.ts";

/** A sealed block that waits for its player. */
export interface Deal {
  id: string;
  name: string;
  block: number;
}

/** The state decides which still wait, so an undone join gives its player the block back. */
export function dealsIn(db: Db, season: Season, state: State): Deal[] {
  if (season.kickOffSeq === null) return [];
  const sealed = new Set(sealedBlocks(state.board));
  return signUpsOf(db, season.id).flatMap(({ userId: id, name, block }) =>
    block !== null && sealed.has(block) && !findPlayer(state, id)
      ? { id, name: visibleName(name, id), block }
      : [],
  );
}
