import { english } from "../../language/markup.ts";
import "./no-eval.ts";
import { effect } from "@preact/signals";
import { render } from "preact";
import { THEME } from "../../render/theme.ts";
import { levelName } from "../text/names.ts";
import { EditorApp } from "./app.tsx";
import { listenToInput } from "./input.ts";
import { runComputer } from "./state/playtest.ts";
import { resumeAndKeepSaved } from "./state/saving.ts";
import { level } from "./state/session.ts";

async function start(): Promise<void> {
  for (const [name, color] of Object.entries(THEME))
    document.documentElement.style.setProperty(`--${name}`, color);
  // A canvas doesn't redraw when a font arrives.
  await Promise.allSettled([...document.fonts].map((face) => face.load()));
  await resumeAndKeepSaved();
  runComputer();
  effect(() => {
    document.title = `${english(levelName(level.value))} · HEX-BOX editor`;
  });
  listenToInput();
  render(<EditorApp />, document.body);
}

void start();
