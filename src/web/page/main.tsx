import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { say } from "../../language/text.ts";
import { THEME } from "../../render/theme.ts";
import { REPLAY_ELEMENT } from "../protocol.ts";
import { BoardPage } from "./app.tsx";
import { showLand } from "./board/camera.ts";
import { dismiss } from "./board/input.ts";
import { keepFocus } from "./focus.ts";
import { connect, connection } from "./state/connection.ts";
import { own } from "./state/draft.ts";
import { followLanguageSetting } from "./state/language.ts";
import { openReplay } from "./state/replay.ts";
import { info } from "./state/season.ts";
import { guardTaps } from "./taps.ts";
import { LOCALE } from "./words.tsx";

/** Someone who joins, here or in Discord, is shown their new land. */
function followJoin(): void {
  const playing = computed(() => info.value && (own.value?.player.id ?? null));
  let before = playing.value;
  effect(() => {
    const id = playing.value;
    // After the play bar has taken its room.
    if (id && before === null) setTimeout(() => showLand(id), 50);
    before = id;
  });
}

async function start(): Promise<void> {
  document.documentElement.lang = LOCALE;
  for (const [name, color] of Object.entries(THEME))
    document.documentElement.style.setProperty(`--${name}`, color);
  const replay = document.getElementById(REPLAY_ELEMENT)?.textContent;
  // A canvas doesn't redraw when a font arrives.
  await Promise.allSettled([...document.fonts].map((face) => face.load()));
  render(<BoardPage />, document.body.appendChild(document.createElement("div")));
  effect(() => {
    document.title = info.value ? `${info.value.title} · gridremix` : "gridremix";
  });
  followJoin();
  followLanguageSetting();
  guardTaps();
  keepFocus();
  addEventListener("hashchange", () => location.reload());
  addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
  if (!replay) return connect();
  connection.value = { state: "replay" };
  return openReplay(replay).catch(() => {
    connection.value = { state: "closed", why: say("page.damagedReplay") };
  });
}

void start();
