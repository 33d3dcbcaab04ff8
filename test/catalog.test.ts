import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { messagesOf } from "../src/language/catalog.ts";
import { packagePath } from "../src/runtime/paths.ts";

/** A key is used if the code has it in quotes, or has a template that starts with its area and could give it. */
function unusedKeys(keys, source) {
  const literals = new Set(source.match(/(?<=["`])[\w-]+\.[\w.-]+(?=["`])/g));
  const templates = (source.match(/(?<=`)[\w-]+\.[\w.-]*(?:\$\{[^}`]+\}[\w.-]*)+(?=`)/g) ?? []).map(
    (template) => new RegExp(`^${template.replaceAll(".", "\\.").replace(/\$\{[^}]+\}/g, ".+")}$`),
  );
  return keys.filter((key) => !literals.has(key) && !templates.some((template) => template.test(key)));
}

test("an unused key is told from one in a literal or a template", () => {
  const source = `say("play.wait"); say(\`powerups.\${each.kind}.name\`);`;
  const keys = ["play.wait", "play.waiting", "powerups.bolt.name", "powerups.bolt.help"];
  expect(unusedKeys(keys, source)).toEqual(["play.waiting", "powerups.bolt.help"]);
});

test("every message of the catalog is used", () => {
  const source = readdirSync(packagePath("src"), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && file !== join("language", "keys.ts"))
    .map((file) => `src/${file}`)
    .concat("scripts/build-pages.ts")
    .map((file) => readFileSync(packagePath(file), "utf8"))
    .join("\n");
  expect(unusedKeys(Object.keys(messagesOf("en")), source)).toEqual([]);
});
