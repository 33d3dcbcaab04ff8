import type { JSX } from "preact";
import { boostWeek, hasBoost } from "../../../game/boost.ts";
import { hasRounds } from "../../../game/rounds.ts";
import { say } from "../../../language/text.ts";
import { showBoard, showLand } from "../board/camera.ts";
import { Icon, IconButton } from "../controls.tsx";
import { NewGameButton } from "../rounds/new-game.tsx";
import { TurnLine } from "../rounds/turn.tsx";
import { own } from "../state/draft.ts";
import { info, latest, me, names, now } from "../state/season.ts";
import { followed } from "../state/selection.ts";
import { label, Words } from "../words.tsx";

function unfollow(): void {
  followed.value = undefined;
}

function Following({ id }: { id: string }): JSX.Element {
  const text = label(say("page.strip.unfollow", { player: names.value(id) }));
  return (
    <button type="button" class="following" aria-label={text} title={text} onClick={unfollow}>
      <span>
        <Words text={say("page.strip.following", { player: names.value(id) })} />
      </span>
      <Icon name="close" />
    </button>
  );
}

function Boost(): JSX.Element | null {
  const { settings } = latest.value.state;
  const isOn =
    me.value && !info.value?.closure && hasBoost(settings) && now.value < boostWeek(settings, now.value).end;
  return isOn ? (
    <span class="tag">{label(say("page.strip.boost", { turns: settings["boost.turns"] }))}</span>
  ) : null;
}

/** Under the board, so that nothing covers a tile: who is playing, whose land stands out, and the ways to look. */
export function Strip(): JSX.Element {
  const id = own.value?.player.id;
  const showMine = (): void => {
    unfollow();
    if (id) showLand(id);
  };
  return (
    <div class="strip row">
      {hasRounds(latest.value.state) ? (
        <TurnLine />
      ) : (
        <p class="grow">
          {me.value && (
            <Words
              text={say(id ? "page.strip.playingAs" : "page.strip.signedInAs", { name: me.value.name })}
            />
          )}
        </p>
      )}
      <NewGameButton />
      {followed.value ? <Following id={followed.value} /> : <Boost />}
      {id && <IconButton icon="home" text={say("page.board.myLand")} onClick={showMine} />}
      <IconButton icon="whole" text={say("page.board.whole")} onClick={showBoard} />
    </div>
  );
}
