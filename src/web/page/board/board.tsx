import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cellName } from "../../../game/cell.ts";
import { say } from "../../../language/text.ts";
import { Strip } from "../panels/strip.tsx";
import { describeTile, TileCard } from "../panels/tile-card.tsx";
import { isLit } from "../state/aim.ts";
import { cursor } from "../state/selection.ts";
import { label } from "../words.tsx";
import { startDrawing } from "./drawing.ts";
import { startInput } from "./input.ts";

function CursorWords(): JSX.Element {
  const cell = cursor.value;
  return (
    <p class="unseen" aria-live="polite">
      {cell &&
        label(
          say(isLit(cell) ? "page.board.cursorOnTarget" : "page.board.cursor", {
            tile: cellName(cell),
            about: describeTile(cell),
          }),
        )}
    </p>
  );
}

export function BoardView(): JSX.Element {
  const map = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    startInput(map.current as HTMLElement);
    startDrawing(map.current as HTMLElement);
  }, []);
  return (
    <main>
      <div
        ref={map}
        class="map"
        role="application"
        data-repeats
        aria-label={label(say("page.board.label"))}
        aria-describedby="keys"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard
        tabIndex={0}
      />
      <p id="keys">{label(say("page.board.keys"))}</p>
      <CursorWords />
      <Strip />
      <TileCard />
    </main>
  );
}
