import "./no-eval.ts";
import { effect } from "@preact/signals";
import { render } from "preact";
import { THEME } from "../../render/theme.ts";
import { levelName } from "../text/names.ts";
import { App, undoOrRedo } from "./app.tsx";
import { download, openFile } from "./state/files.tsx";
import { question } from "./state/messages.ts";
import { runComputer } from "./state/playtest.ts";
import { closeStep, isUnsaved, level, resumeSession } from "./state/session.ts";

function onShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || question.value) return;
  const key = event.key.toLowerCase();
  if (key === "z") undoOrRedo(event.shiftKey ? "redo" : "undo");
  else if (key === "y") undoOrRedo("redo");
  else if (key === "s") download();
  else return;
  event.preventDefault();
}

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (event.type === "drop" && file) void openFile(file);
}

async function start(): Promise<void> {
  for (const [name, color] of Object.entries(THEME))
    document.documentElement.style.setProperty(`--${name}`, color);
  // A canvas doesn't redraw when a font arrives.
  await Promise.allSettled([...document.fonts].map((face) => face.load()));
  resumeSession();
  runComputer();
  effect(() => {
    document.title = `${levelName(level.value)} · HEX-BOX editor`;
  });
  for (const type of ["pointerdown", "click", "change", "focusout"]) addEventListener(type, closeStep);
  addEventListener("keydown", onShortcut);
  addEventListener("dragover", onDrag);
  addEventListener("drop", onDrag);
  addEventListener("beforeunload", (event) => isUnsaved.value && event.preventDefault());
  render(<App />, document.body);
}

void start();
