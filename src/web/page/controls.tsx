import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PlayerId } from "../../game/vocabulary.ts";
import type { Text } from "../../language/text.ts";
import type { Canvas2D } from "../../render/context.ts";
import { playerPaint } from "../../render/map/paint.ts";
import { drawShape, type Shape } from "../../render/map/symbols.ts";
import { drawSwatch } from "../../render/map/tile.ts";
import { THEME } from "../../render/theme.ts";
import { shownName } from "../../text/names.ts";
import { latest, looks } from "./state/season.ts";
import { LOCALE, label } from "./words.tsx";

/** Lines within 24 units each way. */
const ICONS = {
  players: "M4 20v-8h5v8M9 20V5h6v15M15 20v-5h5v5M3 20h18",
  news: "M5 4h14v16H5zM9 9h6M9 13h6M9 16.5h3",
  shop: "M5 8h14l1 12H4zM9 11V7a3 3 0 0 1 6 0v4",
  rules: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17v.1",
  home: "M4 11l8-7 8 7M6 10v10h12V10M10 20v-5h4v5",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4l3 2",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  latest: "M7 6l6 6-6 6M17 6v12",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  discard: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  close: "M6 6l12 12M18 6L6 18",
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof ICONS;
  text: Text;
  disabled?: boolean;
  /** Each tap of a double tap counts. */
  "data-repeats"?: boolean;
  onClick(): void;
}

export function IconButton({ icon, text, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="square" aria-label={label(text)} title={label(text)} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

interface PictureProps {
  /** In CSS pixels. */
  width: number;
  height?: number;
  /** It is drawn again only when this changes. */
  subject: unknown;
  /** `scale` is device pixels to a CSS pixel. */
  draw(context: Canvas2D, scale: number): void;
}

/** Something that the cards' own code draws. Words beside it say the same. A canvas would be a layer, which every frame pays for. */
export function Picture({ width, height = width, subject, draw }: PictureProps): JSX.Element {
  const source = useMemo(() => {
    const scale = Math.ceil(devicePixelRatio);
    const canvas = Object.assign(document.createElement("canvas"), {
      width: width * scale,
      height: height * scale,
    });
    draw(canvas.getContext("2d", { willReadFrequently: true }) as unknown as Canvas2D, scale);
    return canvas.toDataURL();
  }, [subject]);
  return <img class="picture" src={source} width={width} height={height} alt="" draggable={false} />;
}

export function Sign({
  shape,
  size = 18,
  color = THEME.text,
}: {
  shape: Shape;
  size?: number;
  color?: string;
}): JSX.Element {
  const draw = (context: Canvas2D, scale: number): void =>
    drawShape(context, shape, (size * scale) / 2, (size * scale) / 2, size * scale * 0.85, color);
  return <Picture key={color} width={size} subject={shape} draw={draw} />;
}

/** A player's swatch and name. */
export function Who({ id }: { id: PlayerId }): JSX.Element {
  // A player's place and colour don't follow the timeline, so neither need this.
  const known = { title: "", locale: LOCALE, state: latest.peek().state, looks: looks.value };
  const paint = playerPaint(known, id);
  return (
    <span class="who">
      <Picture
        width={22}
        subject={paint}
        draw={(context, scale) => drawSwatch(context, paint, 0, 0, 22 * scale)}
      />
      <bdi>{shownName(known.looks, id)}</bdi>
    </span>
  );
}
