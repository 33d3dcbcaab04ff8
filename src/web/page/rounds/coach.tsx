import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { isTeaching, nextLesson } from "../../../computer/lessons.ts";
import { say, type Text } from "../../../language/text.ts";
import { describeCost, describeReply } from "../../../text/replies.ts";
import { commit } from "../state/aim.ts";
import { draft, own } from "../state/draft.ts";
import { latest, me, names } from "../state/season.ts";
import { label } from "../words.tsx";
import { replies } from "./replies.ts";

const lesson = computed(() => me.value?.local && draft.value && nextLesson(latest.value.state, draft.value));

/** What the play bar says. In the local game that is each reply as it comes, then what they cost, and the lesson. */
export function coached(usual: Text): Text {
  const mine = own.value;
  const last = replies.value.at(-1);
  if (!mine || mine.blocked) return usual;
  const task = lesson.value?.text ?? usual;
  if (!last || mine.moves.length > 0) return task;
  return mine.wait
    ? describeReply(last, names.value)
    : [describeCost(replies.value, mine.player.id, names.value), task];
}

/** It keeps its place and its words through all the lessons. */
export function ShowMe(): JSX.Element | null {
  if (!me.value?.local || !isTeaching(latest.value.state)) return null;
  const move = lesson.value?.move;
  return (
    <button
      type="button"
      class={move ? "main" : "faded"}
      aria-disabled={!move}
      data-repeats
      onClick={() => commit(move)}
    >
      {label(say("lessons.showMe"))}
    </button>
  );
}
