import type { JSX } from "preact";
import { leaderboard } from "../../../game/state.ts";
import { isFrozen } from "../../../game/targets.ts";
import type { PlayerId } from "../../../game/vocabulary.ts";
import { commas, say } from "../../../language/text.ts";
import { SNOWFLAKE } from "../../../render/map/symbols.ts";
import { MEDALS } from "../../../render/standings.ts";
import { THEME } from "../../../render/theme.ts";
import { showLand } from "../board/camera.ts";
import { Sign, Who } from "../controls.tsx";
import { scene } from "../state/draft.ts";
import { paced, playing } from "../state/pace.ts";
import { me, moment } from "../state/season.ts";
import { followed, inspected } from "../state/selection.ts";
import { label } from "../words.tsx";
import { Chart } from "./chart.tsx";

function find(id: PlayerId): void {
  inspected.value = undefined;
  followed.value = followed.value === id ? undefined : id;
  if (followed.value) showLand(id);
}

interface RowProps {
  id: PlayerId;
  rank: number;
  size: number;
  points: number;
  frozen: boolean;
}

/** As it reads signals, it is rendered again only when they or its props change. */
function Row({ id, rank, size, points, frozen }: RowProps): JSX.Element {
  const isMine = id === me.value?.player;
  const medal = size > 0 ? MEDALS[rank - 1] : undefined;
  const spoken = commas(
    size > 0 ? say("common.tiles", { count: size }) : say("page.players.out"),
    frozen && say("page.players.frozen"),
    say("common.points", { count: points }),
  );
  return (
    <li class={isMine ? "mine" : ""}>
      <button
        type="button"
        class={`standing ${medal ? "medalled" : size > 0 ? "" : "muted"}`}
        aria-pressed={followed.value === id}
        onClick={() => find(id)}
      >
        <span class="rank" style={{ background: medal ?? "none" }}>
          {rank}
        </span>
        <span class="grow row">
          <Who id={id} />
          {isMine && <span class="tag">{label(say("page.players.you"))}</span>}
          {frozen && <Sign shape={SNOWFLAKE} size={16} color={THEME.freeze} />}
          <span class="unseen"> {label(spoken)}</span>
        </span>
        <b aria-hidden="true">{size || label(say("page.players.out"))}</b>
        <span class="muted" aria-hidden="true">
          {points}
        </span>
      </button>
    </li>
  );
}

/** A scrub changes every row at once, which costs several frames. */
const shown = paced(
  () => ({ state: moment.value.state, now: scene.value.now }),
  () => playing.value,
);

function Leaderboard(): JSX.Element {
  const { state, now } = shown.value;
  const standings = leaderboard(state);
  return (
    <div class="leaderboard">
      <p class="standing heading" aria-hidden="true">
        <span class="grow">{label(say("page.players.player"))}</span>
        <span>{label(say("page.players.size"))}</span>
        <span>{label(say("page.players.points"))}</span>
      </p>
      {standings.length === 0 && <p class="muted empty">{label(say("page.nobodyJoined"))}</p>}
      <ol aria-label={label(say("page.players.label"))}>
        {standings.map((each) => (
          <Row
            key={each.id}
            id={each.id}
            rank={each.rank}
            size={each.size}
            points={each.points}
            frozen={isFrozen(each, now)}
          />
        ))}
      </ol>
    </div>
  );
}

export function Players(): JSX.Element {
  return (
    <div class="players">
      <Leaderboard />
      <Chart />
    </div>
  );
}
