// Draws the pictures in docs/hexbox.md: npx tsx scripts/hexbox-pictures.ts

import { writeFileSync } from "node:fs";
import { builtInLevels } from "../src/hexbox/built-in-levels.ts";
import { takeTurns } from "../src/hexbox/computer/take-turns.ts";
import { extendRecap } from "../src/hexbox/recap.ts";
import { marksFor } from "../src/hexbox/render/board.ts";
import type { Marks } from "../src/hexbox/render/marks.ts";
import { battlePicture } from "../src/hexbox/render/picture.ts";
import { replayBattle } from "../src/hexbox/replay.ts";
import { activeUnit, type Battle } from "../src/hexbox/rules/battle.ts";
import { hexTileAt } from "../src/hexbox/rules/hex.ts";
import { reach } from "../src/hexbox/rules/paths.ts";
import { threatsTo } from "../src/hexbox/threats.ts";
import { ENGLISH } from "../src/language/wording.ts";
import { packagePath } from "../src/runtime/paths.ts";

function after(key: string, played: string): Battle {
  const level = builtInLevels().find((one) => one.key === key)?.level;
  const outcome = level && replayBattle(level, played.replaceAll("; ", "\n"));
  if (!outcome?.ok) throw new Error(`The scene on ${key} no longer plays.`);
  return outcome.battle;
}

async function draw(name: string, battle: Battle, marks: Marks): Promise<void> {
  writeFileSync(
    packagePath(`docs/images/hexbox-${name}.png`),
    (await battlePicture(battle, ENGLISH, marks)).data,
  );
}

const { battle: yard, steps } = takeTurns(after("powder-yard", "move C2; cast pistol E2; end"), "enemy");
const quarry = after("the-quarry", "move C4");
const bridge = after("sky-bridge", "");
const [sapper, warden] = [yard, bridge].map(activeUnit);
if (!sapper || !warden) throw new Error("A scene has ended.");

const events = steps.flatMap((step) => step.events);
await draw("move", yard, {
  reach: [...reach(yard, sapper).keys()],
  recap: extendRecap(null, "enemy", events),
});
await draw("cast", quarry, marksFor(quarry, { type: "cast", ability: "leap", aim: hexTileAt(4, 2) }));
await draw("threats", bridge, { reach: [...reach(bridge, warden).keys()], ...threatsTo(bridge, warden) });
