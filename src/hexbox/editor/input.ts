import { finishTyping, undoTyping } from "./state/fields.ts";
import { openFile, saveAsFile } from "./state/files.tsx";
import { question } from "./state/messages.ts";
import { lastChoice, takeBackInTest } from "./state/playtest.ts";
import { travel, view } from "./state/session.ts";

// What the page as a whole does with keys, clicks and dropped files.

/** Two taps this close in time and place are a double tap, which not every browser counts as one. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_CLICK_PIXELS = 24;

export function listenToInput(): void {
  for (const type of ["pointerdown", "click"])
    addEventListener(type, ({ target }) => {
      // Placing the caret is part of typing.
      if (!(target === document.activeElement && isTextField(target))) finishTyping();
    });
  for (const type of ["change", "focusout", "pagehide", "visibilitychange"])
    addEventListener(type, finishTyping);
  addEventListener("keydown", onKey);
  addEventListener("dragover", onDrag);
  addEventListener("drop", onDrag);
  ignoreSecondClicks();
}

/** In a playtest, undo takes back an action, if there is one. */
export function undoOrRedo(direction: "undo" | "redo"): void {
  if (direction === "undo" && view.value.tab === "playtest" && lastChoice.value) takeBackInTest();
  else if (direction === "redo" || !undoTyping()) {
    finishTyping();
    travel(direction);
  }
}

function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, [type=text], [type=number]");
}

function onKey(event: KeyboardEvent): void {
  const { key, code, target } = event;
  if (key === "Enter" && target instanceof HTMLInputElement && !event.isComposing) {
    // Or the same press would answer a question that the typing brings up.
    event.preventDefault();
    finishTyping();
  }
  // A held key would press Delete or End turn over and over.
  if (key === "Enter" && event.repeat && target instanceof HTMLButtonElement && !repeatsOf(target))
    event.preventDefault();
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // A keyboard without Latin letters goes by the key's place.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (letter === "s") saveAsFile();
  else if (question.value) return;
  else if (letter === "z") undoOrRedo(event.shiftKey ? "redo" : "undo");
  else if (letter === "y") undoOrRedo("redo");
  else return;
  event.preventDefault();
}

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (event.type === "drop" && file) void openFile(file);
}

/** A control that is meant to be pressed again and again has `data-repeats`: "always", or by "touch" alone. */
function repeatsOf(target: Element): string | null | undefined {
  return target.closest("[data-repeats]")?.getAttribute("data-repeats");
}

/** The second click of a double click would act on what the first left there: the next unit, a dialog, another tab. */
function ignoreSecondClicks(): void {
  let byTouch = false;
  /** The tile that the pointer came down on. */
  let tile: Element | null = null;
  let last: { click: MouseEvent; tile: Element | null; isOnce: boolean } | undefined;
  const onClick = (click: MouseEvent): void => {
    if (click.detail === 0 || !(click.target instanceof Element)) return;
    const before = last?.click ?? click;
    const isNear = Math.hypot(click.x - before.x, click.y - before.y) < DOUBLE_CLICK_PIXELS;
    const isAnotherTile = !!tile && !!last?.tile?.isConnected && tile !== last.tile;
    const isSecond =
      isNear &&
      !isAnotherTile &&
      (click.detail > 1 || (byTouch && click.timeStamp - before.timeStamp < DOUBLE_TAP_MS));
    if (isSecond && last?.isOnce) {
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    const repeats = repeatsOf(click.target);
    const mayRepeat = repeats === "always" || (repeats === "touch" && byTouch);
    last = { click, tile, isOnce: !mayRepeat && !!click.target.closest("button, .board") };
  };
  const onPress = ({ pointerType, x, y }: PointerEvent): void => {
    tile = document.elementFromPoint(x, y)?.closest(".tile") ?? null;
    byTouch = pointerType !== "mouse";
  };
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
}
