/** Two taps this close, in milliseconds and CSS pixels, are one double tap. */
const DOUBLE_TAP = { time: 500, reach: 32 };

/**
 * A tap may put anything under the finger, so the second tap of a double tap is dropped wherever it lands. Only a
 * control that is marked `data-repeats` takes both.
 */
export function guardTaps(): void {
  let last: { event: MouseEvent; control: Element | null } | undefined;
  let isEcho = false;
  const controlOf = ({ target }: Event): Element | null => (target as Element).closest("[data-repeats]");
  const follows = (event: MouseEvent, first: MouseEvent): boolean =>
    event.timeStamp - first.timeStamp < DOUBLE_TAP.time &&
    Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_TAP.reach;

  const onPress = (event: PointerEvent): void => {
    const control = controlOf(event);
    isEcho = last !== undefined && follows(event, last.event) && !(control && control === last.control);
    if (isEcho) event.stopPropagation();
  };
  const onClick = (event: MouseEvent): void => {
    // A key's click has no count, and a label's is passed on to its input.
    if (event.detail === 0) return;
    if (isEcho) {
      event.stopPropagation();
      event.preventDefault();
    } else last = { event, control: controlOf(event) };
  };
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
