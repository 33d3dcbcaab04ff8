import type { ComponentChildren, JSX } from "preact";
import { holdings } from "../../../game/board.ts";
import { checkIntent } from "../../../game/check.ts";
import { type Draft, drafter } from "../../../game/draft.ts";
import type { Intent, Move } from "../../../game/entry.ts";
import { POWERUPS } from "../../../game/powerups/index.ts";
import { say, sentences, spaced, type Text } from "../../../language/text.ts";
import { ICONS } from "../../../render/map/symbols.ts";
import { previewMove } from "../../../text/moves.ts";
import { powerupEffect, powerupFacts, powerupLabel } from "../../../text/powerups.ts";
import { explainVerdict } from "../../../text/refusals.ts";
import { camera, showLand, TILE } from "../board/camera.ts";
import { focusBoard } from "../board/input.ts";
import { Sign } from "../controls.tsx";
import { aim, choose, chosen, commit, lit, picked } from "../state/aim.ts";
import { names, notice, whenOf } from "../state/season.ts";
import { label } from "../words.tsx";
import { Bar, BarButton } from "./bar.tsx";

/** Lights the targets of a move, or says why it can't be made. */
export function startAiming(draft: Draft, wish: Intent): void {
  const refusal = checkIntent(draft, wish);
  notice.value = refusal && {
    text: explainVerdict(refusal, draft, names.value, whenOf),
    bad: true,
  };
  if (refusal) return;
  choose(wish);
  focusBoard();
  if (camera.value.k < TILE.tappable) showLand(draft.player);
}

export function Tools({ draft }: { draft: Draft }): JSX.Element {
  const tool = (wish: Intent, text: Text, sign?: ComponentChildren): JSX.Element => (
    <button
      key={label(text)}
      type="button"
      class={checkIntent(draft, wish) ? "faded" : ""}
      onClick={() => startAiming(draft, wish)}
    >
      {sign}
      {label(text)}
    </button>
  );
  return (
    <>
      <span class="tag">{label(say("page.aim.points", { points: drafter(draft).points }))}</span>
      {tool({ verb: "defend" }, say("page.aim.defend"))}
      {POWERUPS.map((kind) => {
        const held = holdings(draft.state.board, draft.player, kind).length;
        const text = spaced(powerupLabel(kind), held > 1 && `×${held}`);
        return held > 0 && tool({ verb: "use", kind }, text, <Sign shape={ICONS[kind]} size={16} />);
      })}
    </>
  );
}

function prompt(draft: Draft, wish: Intent): Text {
  if (lit.value.length === 0) return say("page.aim.noTarget");
  if (!("kind" in wish)) return say("page.aim.tapToDefend");
  if (wish.verb === "buy") return say("page.aim.tapToKeep");
  const left = aim.value?.type === "shape" ? aim.value.size - chosen.value.length : 1;
  const request = say(chosen.value.length > 0 ? "page.aim.tapMore" : "page.aim.tapLit", { tiles: left });
  return sentences(powerupEffect(wish.kind, draft.state.settings), request);
}

function finish(move: Move | undefined): void {
  commit(move);
  choose(undefined);
}

export function Aiming({ draft, wish }: { draft: Draft; wish: Intent }): JSX.Element {
  const move = picked.value?.move;
  const text = say("page.aim.prompt", {
    tool: "kind" in wish ? powerupLabel(wish.kind) : say("page.aim.defend"),
    prompt: move ? previewMove(draft, move, names.value) : prompt(draft, wish),
  });
  return (
    <Bar text={text}>
      <BarButton text={say("common.cancel")} onClick={() => finish(undefined)} />
      {wish.verb === "use" && (
        <BarButton
          main
          text={say("page.aim.use", powerupFacts(wish.kind))}
          disabled={!move}
          onClick={() => finish(move)}
        />
      )}
    </Bar>
  );
}
