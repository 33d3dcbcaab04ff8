import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { isTeaching, nextLesson } from "../../../computer/lessons.ts";
import { say, sentences, type Text } from "../../../language/text.ts";
import { describeCost } from "../../../text/replies.ts";
import { commit } from "../state/aim.ts";
import { draft, own } from "../state/draft.ts";
import { latest, me, names } from "../state/season.ts";
import { label, Words } from "../words.tsx";
import { replies } from "./replies.ts";

const lesson = computed(() => draft.value && nextLesson(latest.value.state, draft.value));

/** While the computers play, the latest reply. Then, all that they took. */
function describeReplies(): Text | undefined {
  const last = replies.value.at(-1);
  if (!last) return undefined;
  if (own.value?.wait) return describeCost(last, names.value);
  const costs = replies.value.filter(({ lost }) => lost).map((reply) => describeCost(reply, names.value));
  return costs.length > 0 ? sentences(...costs) : say("replies.nothingLost");
}

/** The local game's voice: what the computers took, and the lesson. Its height is fixed, so the board stays put. */
export function Coach(): JSX.Element | null {
  if (!me.value?.local || !own.value) return null;
  const { state } = latest.value;
  const { text, move } = lesson.value ?? {};
  // A phone has room for both only until the draft begins.
  const news = text && own.value.moves.length > 0 ? undefined : describeReplies();
  return (
    <section class="coach row">
      <div class="grow" role="status">
        {news && (
          <p class="replies">
            <Words text={news} />
          </p>
        )}
        {text && (
          <p class="lesson">
            <Words text={text} />
          </p>
        )}
      </div>
      {isTeaching(state) && (
        <button
          type="button"
          class={move ? "main" : "faded"}
          aria-disabled={!move}
          onClick={() => commit(move)}
        >
          {label(say("lessons.showMe"))}
        </button>
      )}
    </section>
  );
}
