import { effect, type ReadonlySignal } from "@preact/signals";
import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface SliderProps {
  label: string;
  value: ReadonlySignal<number>;
  max: ReadonlySignal<number>;
  onSlide(value: number): void;
}

/** A browser's own slider lays the page out at every step, so it serves only the keyboard and screen readers, unseen. */
export function Slider({ label, value, max, onSlide }: SliderProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const thumb = useRef<HTMLSpanElement>(null);
  const rail = useRef<HTMLSpanElement>(null);
  /** Where the thumb can go, while it is held. */
  const held = useRef<DOMRect | undefined>(undefined);
  const follow = (): void => {
    Object.assign(input.current as HTMLElement, { max: max.value, value: value.value });
    (thumb.current as HTMLElement).style.transform = `translateX(${(100 * value.value) / (max.value || 1)}%)`;
  };
  useLayoutEffect(() => effect(follow), []);
  const slide = ({ clientX }: PointerEvent): void => {
    if (!held.current) return;
    const share = (clientX - held.current.left) / held.current.width;
    onSlide(Math.round(max.value * Math.max(0, Math.min(1, share))));
  };
  const hold = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    held.current = rail.current?.getBoundingClientRect();
    slide(event);
  };
  const release = (): void => {
    held.current = undefined;
    // Firefox gives a label's input the keys after a click, but not after a drag.
    input.current?.focus({ preventScroll: true });
  };
  return (
    <label
      class="slider grow"
      data-repeats
      onPointerDown={hold}
      onPointerMove={slide}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <input
        ref={input}
        type="range"
        aria-label={label}
        onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
      />
      <span ref={rail} class="rail">
        <span ref={thumb} class="thumb" />
      </span>
    </label>
  );
}
