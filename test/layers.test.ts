import { expect, test } from "vitest";
import { layerFaults } from "../scripts/layers.ts";

test.each([
  ["language/a.ts", 'import { b } from "../runtime/b.ts";', "below it"],
  ["season/x/a.ts", 'import {\n  b,\n  type C,\n} from "../../app.ts";', "below it"],
  ["web/a.ts", 'export * from "../discord/b.ts";', "below it"],
  ["text/a.ts", 'const b = await import("../store/b.ts");', "below it"],
  ["cli/a.ts", 'import type { Client } from "discord.js";', "only discord/"],
  ["game/a.ts", 'import "node:fs";', "pure"],
  ["hexbox/rules/a.ts", 'import { b } from "../text/b.ts";', "pure"],
  ["hexbox/a.ts", 'import { b } from "../season/b.ts";', "nothing of seasons"],
  ["commands/look/a.ts", 'import { b } from "../../season/find.ts";', "access.ts"],
  ["new/a.ts", "", "no layer"],
])("%s may not hold %j", (file, source, rule) => {
  expect(layerFaults(file, source)).toEqual([expect.stringContaining(rule)]);
});

test.each([
  ["hexbox/render/a.ts", 'import { b } from "../store/b.ts";'],
  ["game/a.ts", 'import * as z from "zod";'],
  ["commands/access.ts", 'import { b } from "../season/find.ts";'],
  ["commands/a.ts", 'import type { B } from "../season/find.ts";\nimport { c } from "../store/c.ts";'],
])("%s may hold %j", (file, source) => expect(layerFaults(file, source)).toEqual([]));
