import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { turnsLeft } from "../../../game/draft.ts";
import { findPlayer } from "../../../game/state.ts";
import { dotted, say, semicolons, sentences, type Text } from "../../../language/text.ts";
import { explainCut } from "../../../text/drafts.ts";
import { describeMoves } from "../../../text/events.ts";
import { explainWait } from "../../../text/refusals.ts";
import { describeResult } from "../../../text/standings.ts";
import { IconButton } from "../controls.tsx";
import { openNewGame } from "../rounds/new-game.tsx";
import { openSeason } from "../state/address.ts";
import { intent, joinBlock } from "../state/aim.ts";
import { connection } from "../state/connection.ts";
import { act, busy, own, sendDraftAction, undoMove } from "../state/draft.ts";
import { goTo, info, isPast, latest, me, names, whenOf } from "../state/season.ts";
import { Aiming, Tools } from "./aiming.tsx";
import { Bar, BarButton } from "./bar.tsx";

type Own = NonNullable<typeof own.value>;

/** A phone shows two lines. */
const LISTED_MOVES = 3;

function listMoves({ remixes }: Own): Text | undefined {
  const phrases = remixes.flatMap(({ events }) => describeMoves(events, names.value));
  const last = phrases.at(-1);
  if (last === undefined) return undefined;
  return phrases.length > LISTED_MOVES
    ? say("page.draft.manyMoves", { count: phrases.length, last })
    : semicolons(...phrases);
}

function describeDraft(mine: Own): Text {
  const { draft, remixes, room, blocked, wait, queued, dropped } = mine;
  if (blocked) {
    const cause = say(
      blocked.refusal.code === "too-many-turns" ? "page.draft.turnsChanged" : "page.draft.boardChanged",
    );
    return sentences(cause, explainCut(blocked, { names: names.value, whenOf }));
  }
  const waiting = wait === "paused" ? say("page.draft.paused") : wait && explainWait(wait, whenOf);
  const moves = listMoves(mine);
  const turns = turnsLeft(draft);
  if (queued)
    return sentences(moves ? say("page.draft.queued", { moves }) : say("page.draft.queuedPass"), waiting);
  if (dropped) return say("page.draft.dropped", { why: dropped });
  if (moves && !remixes.includes(draft))
    return sentences(
      say("page.draft.moves", { turns: 0, moves }),
      say("page.draft.goesOn", { next: remixes.length + 1, most: room }),
    );
  if (moves) return sentences(say("page.draft.moves", { turns, moves }), waiting);
  if (waiting) return sentences(waiting, say("page.draft.planAhead"));
  return sentences(
    say("page.draft.empty", { turns }),
    room > 1 && say("page.draft.savedUp", { remixes: room }),
  );
}

function Drafting({ mine }: { mine: Own }): JSX.Element {
  const { draft, remixes, blocked, moves, queued, revision } = mine;
  /** The revision at which Pass was tapped. */
  const passing = useSignal<number | undefined>(undefined);
  const askToPass = (at: number | undefined) => (): void => {
    passing.value = at;
  };
  if (passing.value === revision) {
    return (
      <Bar text={say("page.draft.askToPass")}>
        <BarButton text={say("page.draft.yesPass")} onClick={() => sendDraftAction({ type: "pass" })} />
        <BarButton main text={say("page.draft.noPass")} onClick={askToPass(undefined)} />
      </Bar>
    );
  }
  const waits = mine.wait !== undefined;
  const unused = moves.length > 0 && !queued ? remixes.reduce((sum, each) => sum + turnsLeft(each), 0) : 0;
  // The second tap of a double tap on Publish may land on Pass, and mustn't spend a remix.
  const pass = ({ detail: taps }: MouseEvent): void =>
    mine.confirm || taps > 1 ? askToPass(revision)() : sendDraftAction({ type: "pass" });
  const type = queued ? "unqueue" : waits ? "queue" : "publish";
  return (
    <Bar text={describeDraft(mine)} bad={blocked !== undefined} tools={<Tools draft={draft} />}>
      <IconButton
        icon="undo"
        text={say("page.draft.undo")}
        disabled={moves.length === 0 || busy.value}
        onClick={undoMove}
      />
      <IconButton
        icon="discard"
        text={say("page.draft.discard")}
        disabled={moves.length === 0 || busy.value}
        onClick={() => sendDraftAction({ type: "discard" })}
      />
      {blocked ? (
        <BarButton main text={say("page.draft.keepWhatWorks")} onClick={undoMove} />
      ) : (
        <BarButton
          main
          text={dotted(
            say(`page.draft.${type}`, { remixes: Math.max(1, remixes.length) }),
            unused > 0 && say("page.draft.unused", { turns: unused }),
          )}
          disabled={moves.length === 0 && !queued}
          onClick={() => sendDraftAction({ type })}
        />
      )}
      {moves.length === 0 && !waits && <BarButton text={say("page.draft.pass")} onClick={pass} />}
    </Bar>
  );
}

function Onlooker(): JSX.Element {
  const { state } = latest.value;
  const { closure, newer } = info.value ?? {};
  const text =
    closure === "over"
      ? sentences(say("page.bar.over"), describeResult(state, names.value))
      : closure === "paused"
        ? say("page.bar.paused")
        : findPlayer(state, me.value?.player ?? null)
          ? say("page.bar.out")
          : say("page.bar.full");
  return (
    <Bar text={text}>
      {newer !== undefined ? (
        <BarButton main text={say("page.bar.latestSeason")} onClick={() => openSeason(newer)} />
      ) : (
        me.value?.local && <BarButton main text={say("local.again")} onClick={openNewGame} />
      )}
    </Bar>
  );
}

export function Play(): JSX.Element | null {
  const [mine, wish, block] = [own.value, intent.value, joinBlock.value];
  if (!me.value || connection.value.state === "closed") return null;
  if (isPast.value) {
    // It keeps its room, so that the timeline stays under the finger.
    return (
      <Bar text={say("page.bar.past")}>
        <BarButton main text={say("page.bar.backToNow")} onClick={() => goTo(undefined)} />
      </Bar>
    );
  }
  if (mine) return wish ? <Aiming draft={mine.draft} wish={wish} /> : <Drafting mine={mine} />;
  if (block === undefined) return <Onlooker />;
  return (
    <Bar text={say("page.bar.pickHome")}>
      <BarButton
        main
        text={say("page.bar.join", { number: block })}
        onClick={() => act({ type: "join", block })}
      />
    </Bar>
  );
}
