import type { JSX } from "preact";
import { turnsLeft } from "../../../game/draft.ts";
import { say, semicolons, sentences, type Text } from "../../../language/text.ts";
import { calmWarning } from "../../../text/calm.ts";
import { explainCut } from "../../../text/drafts.ts";
import { describeMoves } from "../../../text/events.ts";
import { freezeWarning } from "../../../text/ideas.ts";
import { explainWait } from "../../../text/refusals.ts";
import { IconButton } from "../controls.tsx";
import { coached, ShowMe } from "../rounds/coach.tsx";
import { intent } from "../state/aim.ts";
import { busy, own, sendDraftAction, undoMove } from "../state/draft.ts";
import { jump } from "../state/pace.ts";
import { info, isPast, latest, me, names, whenOf } from "../state/season.ts";
import { catchUp } from "../state/seat.ts";
import { passing } from "../state/selection.ts";
import { Aiming, Tools } from "./aiming.tsx";
import { Bar, BarButton } from "./bar.tsx";
import { CatchingUp } from "./catch-up.tsx";
import { Landless, ResultBar } from "./landless.tsx";
import { AskingTruce, askedTruce, SuggestedTruce } from "./truce.tsx";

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
  const { draft, remixes, room, blocked, wait, queued } = mine;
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
  const askToPass = (at: number | undefined) => (): void => {
    passing.value = at;
  };
  if (passing.value === revision) {
    return (
      <Bar text={say("page.draft.askToPass")}>
        <BarButton text={say("page.draft.yesPass")} onClick={() => sendDraftAction({ type: "pass" })} />
        <BarButton main focused text={say("page.draft.noPass")} onClick={askToPass(undefined)} />
      </Bar>
    );
  }
  const warning = calmWarning({ ...draft, calmAt: info.value?.calmAt }, draft.player);
  const frozen = remixes.map(freezeWarning).find(Boolean);
  const waits = mine.wait !== undefined;
  const unused = moves.length > 0 && !queued ? remixes.reduce((sum, each) => sum + turnsLeft(each), 0) : 0;
  const pass = mine.confirm ? askToPass(revision) : () => sendDraftAction({ type: "pass" });
  const type = queued ? "unqueue" : waits ? "queue" : "publish";
  return (
    <Bar
      text={sentences(mine.dropped, frozen, coached(describeDraft(mine)), warning)}
      bad={blocked !== undefined}
      tools={
        <>
          <ShowMe />
          <SuggestedTruce />
          <Tools draft={draft} />
        </>
      }
    >
      <IconButton
        icon="undo"
        text={say("page.draft.undo")}
        disabled={moves.length === 0 || busy.value}
        data-repeats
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
          text={say(`page.draft.${type}`, { remixes: Math.max(1, remixes.length) })}
          note={unused > 0 ? say("page.draft.unused", { turns: unused }) : undefined}
          disabled={moves.length === 0 && !queued}
          onClick={() => sendDraftAction({ type })}
        />
      )}
      {moves.length === 0 && !waits && <BarButton text={say("page.draft.pass")} onClick={pass} />}
    </Bar>
  );
}

export function Play(): JSX.Element | null {
  const [mine, wish, missed] = [own.value, intent.value, catchUp.value];
  if (latest.value.state.over || info.value?.closure === "over") return <ResultBar />;
  if (!me.value) return null;
  if (isPast.value) {
    // It keeps its room, so that the timeline stays under the finger.
    return (
      <Bar text={say("page.bar.past")}>
        <BarButton main text={say("page.bar.backToNow")} onClick={() => jump(undefined)} />
      </Bar>
    );
  }
  if (mine && wish) return <Aiming draft={mine.draft} wish={wish} />;
  if (askedTruce.value) return <AskingTruce prompt={askedTruce.value} />;
  if (missed) return <CatchingUp missed={missed} />;
  return mine ? <Drafting mine={mine} /> : <Landless />;
}
