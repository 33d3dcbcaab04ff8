// The play bar for everyone who has no land to play.
import type { JSX } from "preact";
import { hasRounds } from "../../../game/rounds.ts";
import { leaderboard } from "../../../game/state.ts";
import { say, sentences, type Text } from "../../../language/text.ts";
import { describeResultOf } from "../../../text/standings.ts";
import { openNewGame } from "../rounds/new-game.tsx";
import { openSeason } from "../state/address.ts";
import { act } from "../state/draft.ts";
import { info, latest, me, names } from "../state/season.ts";
import { joinBlock, wantedBlock, wayIn } from "../state/seat.ts";
import { Bar, BarButton } from "./bar.tsx";

function WayOn(): JSX.Element | null {
  const newer = info.value?.newer;
  if (newer !== undefined)
    return <BarButton main text={say("page.bar.latestSeason")} onClick={() => openSeason(newer)} />;
  return me.value?.local ? <BarButton main text={say("local.again")} onClick={openNewGame} /> : null;
}

export function ResultBar(): JSX.Element {
  const { state } = latest.value;
  const result = describeResultOf(info.value?.placings ?? leaderboard(state), state.remix, names.value);
  return (
    <Bar text={sentences(!hasRounds(state) && say("page.bar.over"), result)}>{me.value && <WayOn />}</Bar>
  );
}

function Join({ text, disabled }: { text: Text; disabled?: boolean }): JSX.Element {
  return (
    <BarButton
      main
      text={text}
      disabled={disabled}
      onClick={() => act({ type: "join", block: wantedBlock.value })}
    />
  );
}

export function Landless(): JSX.Element {
  const [way, number] = [wayIn.value, wantedBlock.value];
  if (!way) return <Bar text={say("page.loading")} />;
  const why = sentences(me.value?.dropped, way.why);
  if (!way.how)
    return (
      <Bar text={why}>
        <WayOn />
      </Bar>
    );
  if (way.how === "sign-up")
    return (
      <Bar text={why}>
        <Join text={say("page.bar.signUp")} />
      </Bar>
    );
  const isTaken = number !== undefined && !joinBlock.value;
  const invitation = way.how === "lot" ? "byLot" : me.value?.player ? "startAgain" : "pickHome";
  return (
    <Bar
      text={sentences(why, isTaken ? say("page.bar.blockTaken", { number }) : say(`page.bar.${invitation}`))}
    >
      <Join text={number ? say("page.bar.join", { number }) : say("page.bar.joinByLot")} disabled={isTaken} />
    </Bar>
  );
}
