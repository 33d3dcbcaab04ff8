import type { JSX } from "preact";
import { tileAt } from "../../../game/board.ts";
import { type Cell, cellKey, cellName } from "../../../game/cell.ts";
import { checkMove } from "../../../game/check.ts";
import type { Move } from "../../../game/entry.ts";
import { findPlayer } from "../../../game/state.ts";
import { isFrozen, isSpared, partnerOf } from "../../../game/targets.ts";
import { commas, dated, say, type Text } from "../../../language/text.ts";
import { powerupFacts } from "../../../text/powerups.ts";
import { truceEnd } from "../../../text/truces.ts";
import { freezeFacts } from "../../../text/when.ts";
import { camera, room } from "../board/camera.ts";
import { IconButton, Who } from "../controls.tsx";
import { commit } from "../state/aim.ts";
import { draft, scene } from "../state/draft.ts";
import { jump } from "../state/pace.ts";
import { info, isPast, latest, log, moment, names, whenOf } from "../state/season.ts";
import { inspected } from "../state/selection.ts";
import { label, Words } from "../words.tsx";
import { TruceWith } from "./truce.tsx";
import { useLoaded } from "./use-loaded.ts";

export function describeTile(cell: Cell): Text {
  const { state, now } = scene.value;
  const { owner = null, sealed, defense = 0, powerup } = tileAt(state.board, cell) ?? {};
  const player = findPlayer(state, owner);
  const partner = player && partnerOf(player, now);
  const until = truceEnd(player?.truce?.until ?? 0, { now, calmAt: info.value?.calmAt });
  return commas(
    player
      ? say("page.tile.owned", { player: names.value(player.id) })
      : say(sealed ? "page.tile.sealed" : "page.tile.free"),
    player && say("page.tile.defense", { defense }),
    powerup ? say("page.tile.holds", powerupFacts(powerup)) : undefined,
    player &&
      isFrozen(player, now) &&
      say("page.tile.frozen", freezeFacts(player, isPast.value ? undefined : whenOf)),
    player && isSpared(state.settings, player) && say("page.tile.spared"),
    partner && say("truce.tile", { partner: names.value(partner), end: dated(until) }),
  );
}

function Holders({ cell }: { cell: Cell }): JSX.Element {
  const { state } = latest.value;
  const { value: holders, error } = useLoaded(() => log.holders(cell, state), [state]);
  if (!holders?.length)
    return (
      <p class="muted">{label(error ?? say(holders ? "page.tile.neverHeld" : "page.tile.lookingBack"))}</p>
    );
  const shown = holders.findLast(({ remix }) => remix <= moment.value.state.remix);
  return (
    <ol class="holders" aria-label={label(say("page.tile.holders"))}>
      {holders.toReversed().map((holder, index) => (
        <li key={holders.length - index}>
          <button type="button" aria-current={holder === shown} onClick={() => jump(holder.remix)}>
            {holder.owner ? <Who id={holder.owner} /> : label(say("page.tile.free"))}
            <span class="muted">#{holder.remix}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function TileCard(): JSX.Element | null {
  const cell = inspected.value;
  if (!cell || !tileAt(scene.value.state.board, cell)) return null;
  const close = (): void => {
    inspected.value = undefined;
  };
  const defend: Move = { verb: "defend", cell };
  const owner = tileAt(scene.value.state.board, cell)?.owner;
  const isLow = camera.peek().applyY(cell.y) > room.peek().height / 2;
  return (
    <section
      class={`card tile-card ${isLow ? "high" : ""}`}
      aria-label={label(say("page.tile.label", { tile: cellName(cell) }))}
    >
      <div class="row">
        <h2>{cellName(cell)}</h2>
        <p class="grow" role="status">
          <Words text={describeTile(cell)} />
        </p>
        {draft.value && !checkMove(draft.value, defend) && (
          <button type="button" onClick={() => commit(defend)}>
            {label(say("page.aim.defend"))}
          </button>
        )}
        <IconButton icon="close" text={say("page.close")} onClick={close} />
      </div>
      {owner && <TruceWith partner={owner} />}
      <Holders key={cellKey(cell)} cell={cell} />
    </section>
  );
}
