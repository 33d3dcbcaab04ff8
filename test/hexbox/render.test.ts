import { build } from "esbuild";
import { expect, test } from "vitest";
import { drawBattleBoard, marksFor } from "../../src/hexbox/render/board.ts";
import { boardSize, hexCentre, tileAtPoint } from "../../src/hexbox/render/geometry.ts";
import { HEIGHT_COLORS } from "../../src/hexbox/render/ground.ts";
import { battlePicture } from "../../src/hexbox/render/picture.ts";
import { splitName } from "../../src/hexbox/render/pieces.ts";
import { readAction } from "../../src/hexbox/rules/action.ts";
import { setUp } from "../../src/hexbox/rules/battle.ts";
import { readHexTile } from "../../src/hexbox/rules/hex.ts";
import { allTiles, readMap } from "../../src/hexbox/rules/map.ts";
import { english } from "../../src/language/markup.ts";
import { wordMessage } from "../../src/language/message.ts";
import { newPicture } from "../../src/render/canvas.ts";
import { packagePath } from "../../src/runtime/paths.ts";
import { HOSTILE } from "./hostile-levels.ts";
import { battleAfter, sketch, spell } from "./support.ts";

const RADIUS = 40;
const level = {
  map: ["0 1 2 3 4 5", "0 0 # 0 0 0"],
  place: "knight A2, rat F2, fire D2",
  tags: { fire: { lifetime: 3 } },
  abilities: {
    bash: spell({ damage: 1 }),
    gust: spell({}, { push: [[0, 0, "w"]] }),
    blow: spell({}, { push: [[0, 0, "e"]] }),
  },
};

function draw(battle, marks) {
  const { width, height } = boardSize(battle, RADIUS);
  const context = newPicture(width, height);
  drawBattleBoard(context, battle, RADIUS, marks);
  return context;
}

test("each height has its own colour", () => {
  const battle = battleAfter(level);
  const context = draw(battle);
  const colors = [0, 1, 2, 3, 4, 5].map((tile) => {
    const { x, y } = hexCentre(battle, tile, RADIUS);
    return `#${Buffer.from(context.getImageData(x, y, 1, 1).data.slice(0, 3)).toString("hex")}`;
  });
  expect(colors).toEqual(HEIGHT_COLORS);
});

test("everything that a player needs to know changes the picture", () => {
  const changed = (change) => {
    const battle = battleAfter(level);
    change(battle.bodies[readHexTile("F2")], battle);
    return draw(battle);
  };
  const battle = battleAfter(level);
  const pictures = [
    draw(battle),
    ...[
      { hp: 9 },
      { shield: true },
      { stunned: true },
      { crit: true },
      { speedChange: 1 },
      { summonedIn: 1 },
    ].map((facts) => changed((rat) => Object.assign(rat, facts))),
    changed((_, { tags }) => tags[readHexTile("D2")].lifetime--),
    changed((_, { level }) => Object.assign(level.rules, { pits: true })),
    changed((rat, { activation }) => Object.assign(activation, { serial: rat.serial })),
    draw(battle, { reach: [0] }),
    draw(battle, { range: [0] }),
    ...[1, 2].map((foes) => draw(battle, { threats: new Map([[0, foes]]) })),
    ...[
      { moves: [[0, 2]] },
      { casts: [[0, 2]] },
      { casts: [[0, 0]] },
      ...[{ amount: -1 }, { amount: 1 }, { amount: -1, died: true }].map((change) => ({
        changes: [{ tile: 0, ...change }],
      })),
    ].map((marks) => draw(battle, { recap: { side: "enemy", moves: [], casts: [], changes: [], ...marks } })),
    ...["move B2", "cast bash E2", "cast gust E2", "cast blow E2"].map((line) =>
      draw(battle, marksFor(battle, readAction(line))),
    ),
  ];
  expect(new Set(pictures.map(({ canvas }) => canvas.toDataURL())).size).toBe(pictures.length);
});

test("a click finds the tile that shows there, however high its neighbours", () => {
  const terrain = readMap(["0 5 0", "5 # 5", "0 5 0"]);
  const tiles = allTiles(terrain);
  expect(tiles.map((tile) => tileAtPoint(terrain, hexCentre(terrain, tile, RADIUS), RADIUS))).toEqual(tiles);
  expect(tileAtPoint(terrain, { x: 1, y: 1 }, RADIUS)).toBeUndefined();
});

test("a token shows a name's emoji, or its first letters", () => {
  expect(["🧙‍♀️ Witch", "rat", "É"].map((name) => splitName(name).glyph)).toEqual(["🧙‍♀️", "Ra", "É"]);
});

test("the alt text says who is where", async () => {
  const { description } = await battlePicture(battleAfter(level), "en");
  expect(english(description)).toContain(
    "knight (A2) is to act. Units: knight (A2) 10 HP. Enemies: rat (F2) 10 HP. Also fire (D2).",
  );
});

test("the fullest board fits Discord's limits", async () => {
  const picture = await battlePicture(setUp(sketch(HOSTILE["a full board, stunned for ever"])), "en");
  const [{ data, description }] = wordMessage({ text: "", files: [picture], locale: "en" }).files;
  expect(data.length).toBeLessThan(4 * 2 ** 20);
  expect(description.length).toBeLessThanOrEqual(1024);
});

test("the rules, the computer and the board drawing bundle for a browser", async () => {
  const entryPoints = ["rules/read-level", "computer/take-turns", "render/board", "replay"].map((name) =>
    packagePath(`src/hexbox/${name}.ts`),
  );
  const { errors } = await build({
    // A page carries its messages in place of this module.
    external: ["*/catalog.ts"],
    entryPoints,
    bundle: true,
    platform: "browser",
    write: false,
    outdir: "out",
  });
  expect(errors).toEqual([]);
});
