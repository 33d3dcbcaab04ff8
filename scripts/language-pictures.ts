// Draws every kind of picture in one language, for its translator to check:
// npx tsx scripts/language-pictures.ts LOCALE FOLDER

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { landOf } from "../src/game/board.ts";
import type { Event } from "../src/game/event.ts";
import { POWERUPS } from "../src/game/powerups/index.ts";
import { replay } from "../src/game/record/replay.ts";
import { leaderboard, NEW_SEASON, type Standing } from "../src/game/state.ts";
import { HOUR } from "../src/game/vocabulary.ts";
import { builtInLevels } from "../src/hexbox/built-in-levels.ts";
import { battlePicture } from "../src/hexbox/render/picture.ts";
import { replayBattle } from "../src/hexbox/replay.ts";
import { translatedLevel } from "../src/hexbox/text/built-in-names.ts";
import { catalogLocales } from "../src/language/catalog.ts";
import { plain } from "../src/language/markup.ts";
import type { Attachment } from "../src/language/message.ts";
import { say } from "../src/language/text.ts";
import { RULE_TOPICS } from "../src/render/cards/topics.ts";
import { completeLooks } from "../src/render/colors.ts";
import { PICTURES } from "../src/render/pictures.ts";
import type { Scene } from "../src/render/scene.ts";
import { makeTimelapse } from "../src/render/timelapse.ts";
import { packagePath } from "../src/runtime/paths.ts";
import { AWARD_ICONS, type Award } from "../src/text/stories.ts";

const [locale = "", folder = ""] = process.argv.slice(2);
if (!folder || !catalogLocales().includes(locale)) {
  console.error(`Give a language (${catalogLocales().join(", ")}) and a folder to draw into.`);
  process.exit(2);
}

const NAMES = ["さくら", "Владимир", "김민준", "张伟龙", "𓆩Ra𓆪", "Maximiliane", "꧁𝓙𝓸𝓪̃𝓸꧂", "Zoé"];
const title = "Saison 冬 Зима";

/** Each step of a record, with players named in many scripts. */
function stepsOf(record: string): { scene: Scene; events: readonly Event[] }[] {
  const steps: { state: Scene["state"]; events: readonly Event[] }[] = [];
  const result = replay(record, (step) => steps.push(step));
  if ("refusal" in result)
    throw new Error(`Line ${result.line} is refused: ${JSON.stringify(result.refusal)}`);
  const ids = result.state.players.map(({ id }) => id);
  const looks = new Map(
    [...completeLooks(ids, result.looks)].map(([id, look], place) => [
      id,
      { ...look, name: NAMES[place % NAMES.length] as string },
    ]),
  );
  return steps.map(({ state, events }) => ({
    scene: { locale, title, looks, state, remixGap: 5 * HOUR },
    events,
  }));
}

function last<Item>(items: readonly Item[]): Item {
  return items.at(-1) as Item;
}

const long = stepsOf(readFileSync(packagePath("test/fixtures/records/long.txt"), "utf8"));
const guarded = stepsOf(`! rule mercy 35
! rule cooldown 1
! rule bank 9
! rule truce.hours 48
! rule calm.hours 48
ana: join 1
bo: join 2
! tile G1..H6 ana
ana: attack I3; use freeze`);
const quick = stepsOf(`! rule columns 2
! rule rows 1
! rule expand off
! rule lane 0
! rule rounds 12
ana: join 1
bo: join 2
ana: attack G3`);

const { scene } = last(long);
const over = { ...scene, state: { ...scene.state, over: true } };
const frozen = last(guarded);
const standing = leaderboard(scene.state)[0] as Standing;
const history = long
  .filter((_, index) => index % 20 === 0)
  .map(({ scene: { state } }) => ({ remix: state.remix, sizes: state.players.map(({ size }) => size) }));
const remixes = long.filter(({ events }) => events.some(({ type }) => type === "published"));

/** The remixes that end with the last one to hold such an event. */
function post(type: Event["type"], count = 1): Promise<Attachment> {
  const end = remixes.findLastIndex(({ events }) => events.some((event) => event.type === type));
  const shown = remixes.slice(Math.max(0, end + 1 - count), end + 1 || undefined);
  return PICTURES.post(last(shown).scene, { remixes: shown.map(({ events }) => events) });
}

const pictures: Record<string, () => Promise<Attachment>> = {
  board: () => PICTURES.board({ ...frozen.scene, viewer: "bo" }, {}),
  "board-boost": () => PICTURES.board(scene, { note: say("posts.pinned.boost", { turns: 4 }) }),
  zoom: () =>
    PICTURES.zoom(frozen.scene, {
      focus: landOf(frozen.scene.state.board, "bo"),
      viewer: "ana",
      lost: [{ x: 9, y: 2 }],
    }),
  "post-freeze": () => PICTURES.post(frozen.scene, { remixes: [frozen.events] }),
  "post-join": () => post("joined"),
  "post-powerup": () => post("erased"),
  "post-tower": () => post("fortified"),
  "post-three": () => post("taken", 3),
  "post-crowd": () => post("taken", 20),
  turn: () => PICTURES.turn(last(quick).scene, last(quick).events),
  leaderboard: () => PICTURES.leaderboard(scene, history, { viewer: standing.id }),
  podium: () => PICTURES.podium(over),
  season: () => {
    const rival = { id: last(scene.state.players).id, won: 21, lost: 12 };
    const awards = (Object.keys(AWARD_ICONS) as Award["kind"][]).slice(0, 4);
    const own = { standing, field: 21, remixes: 120, captured: 85, peak: standing.size, rival, awards };
    return PICTURES.season(over, own, history);
  },
  shop: () => PICTURES.shop(frozen.scene),
  unlock: () => PICTURES.unlock(scene, ["shop", "defense", ...POWERUPS.slice(-1)]),
  timelapse: () => {
    const entries = (): (readonly Event[])[] => long.slice(0, 150).map(({ events }) => events);
    return makeTimelapse({
      locale,
      title,
      looks: scene.looks,
      start: NEW_SEASON,
      entries,
      maxBytes: Infinity,
    });
  },
};
for (const topic of RULE_TOPICS) pictures[`rules-${topic}`] = () => PICTURES.rules(frozen.scene, topic);
for (const { key, level } of builtInLevels()) {
  const outcome = replayBattle(translatedLevel(level, locale), "");
  if (!outcome.ok) throw new Error(`${key} doesn't start.`);
  pictures[`hexbox-${key}`] = () => battlePicture(outcome.battle, locale, {});
  pictures["hexbox-lost"] ??= () => battlePicture({ ...outcome.battle, result: "lost" }, locale, {});
}

const SMALL = { width: 400, height: 350 };
const SHEET = { columns: 4, rows: 3 };

mkdirSync(folder, { recursive: true });
const small: Buffer[] = [];
const descriptions: string[] = [];
for (const [name, draw] of Object.entries(pictures)) {
  const { data, description } = await draw();
  // Of the timelapse, this is the first frame.
  await sharp(data).toFile(join(folder, `${name}.png`));
  small.push(
    await sharp(data)
      .resize({ ...SMALL, fit: "inside" })
      .png()
      .toBuffer(),
  );
  descriptions.push(`${name}: ${plain(description, locale)}\n`);
}
writeFileSync(join(folder, "alt-texts.txt"), descriptions.join(""));

// Sheets of the same pictures, as small as Discord shows them.
const [across, down] = [SMALL.width + 8, SMALL.height + 8];
for (let sheet = 1; small.length > 0; sheet++) {
  const placed = small.splice(0, SHEET.columns * SHEET.rows).map((input, index) => ({
    input,
    left: (index % SHEET.columns) * across,
    top: Math.floor(index / SHEET.columns) * down,
  }));
  await sharp({
    create: { width: SHEET.columns * across, height: SHEET.rows * down, channels: 3, background: "#555" },
  })
    .composite(placed)
    .toFile(join(folder, `sheet-${sheet}.png`));
}
console.log(`Drew ${descriptions.length} pictures into ${folder}. Start with sheet-1.png.`);
