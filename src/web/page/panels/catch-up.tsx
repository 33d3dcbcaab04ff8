import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../../language/text.ts";
import type { CatchUp } from "../../protocol.ts";
import { showBoard, showCells, TILE } from "../board/camera.ts";
import { own } from "../state/draft.ts";
import { playFrom } from "../state/pace.ts";
import { catchUp } from "../state/seat.ts";
import { Bar, BarButton } from "./bar.tsx";

export function CatchingUp({ missed }: { missed: CatchUp }): JSX.Element {
  const { text, lost, atStake, since } = missed;
  useEffect(() => showCells([...lost, ...atStake], TILE.tappable), [missed]);
  const close = (): void => {
    catchUp.value = undefined;
    // Someone who is out may have a new block to pick.
    if (!own.value) showBoard();
  };
  return (
    <Bar text={text}>
      <BarButton text={say("page.away.watch")} onClick={() => playFrom(since)} />
      <BarButton main text={say("page.away.carryOn")} onClick={close} />
    </Bar>
  );
}
