// Writes src/language/keys.ts from the English catalog, so that the compiler checks every key and argument.
import { renameSync, writeFileSync } from "node:fs";
import { messagesOf } from "../src/language/catalog.ts";
import { STYLES } from "../src/language/text.ts";
import { packagePath } from "../src/runtime/paths.ts";
import { POWERUP_FORMS, shapeOf } from "./catalog/shape.ts";

const TAGS: readonly string[] = [...STYLES, "link"];

function argumentTypes(message: string): Map<string, string> {
  const { named, numbers, selects, branches, tags } = shapeOf(message);
  for (const tag of tags) if (!TAGS.includes(tag)) throw new Error(`there is no tag <${tag}>`);
  const types = new Map<string, string>(tags.has("link") ? [["url", "string"]] : []);
  for (const name of named) {
    if (TAGS.includes(name)) throw new Error(`${name} is a tag, so it can't name an argument`);
    const isFlag = ["true", "false"].some((branch) => branches.get(name)?.has(branch));
    const selector = isFlag ? "boolean" : "string";
    types.set(name, numbers.has(name) ? "number" : selects.has(name) ? selector : "Text | number");
  }
  // A translation may need another form of the powerup's name than English does.
  if (POWERUP_FORMS.some((name) => named.has(name)))
    for (const name of [...POWERUP_FORMS, "kind"]) types.set(name, "Text");
  return types;
}

const lines = Object.entries(messagesOf("en")).map(([key, message]) => {
  try {
    const types = [...argumentTypes(message)].map(([name, type]) => `${name}: ${type}`);
    return `  "${key}": ${types.length > 0 ? `{ ${types.join("; ")} }` : "undefined"};`;
  } catch (error) {
    console.error(`The message ${key} is wrong: ${(error as Error).message}`);
    process.exitCode = 1;
    return "";
  }
});

const path = packagePath("src/language/keys.ts");
writeFileSync(
  `${path}.${process.pid}`,
  `// Made by scripts/catalog-types.ts.\nimport type { Text } from "./text.ts";\n\nexport interface Catalog {\n${lines.join("\n")}\n}\n`,
);
renameSync(`${path}.${process.pid}`, path);
