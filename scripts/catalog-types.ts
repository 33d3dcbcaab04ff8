// Writes src/language/keys.ts from the English catalog, so that the compiler checks every key and argument.
import { renameSync, writeFileSync } from "node:fs";
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { messagesOf } from "../src/language/catalog.ts";
import { STYLES } from "../src/language/text.ts";
import { packagePath } from "../src/runtime/paths.ts";

const ANY_TEXT = "Text | number";

/** An argument that is used in two ways gets the narrower type. */
function collect(elements: readonly MessageFormatElement[], types: Map<string, string>): Map<string, string> {
  for (const element of elements) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    const name = element.value;
    const isTag = name === "link" || STYLES.some((style) => style === name);
    if (isTag !== (element.type === TYPE.tag))
      throw new Error(isTag ? `${name} is a tag, so it can't name an argument` : `there is no tag <${name}>`);
    if (element.type === TYPE.tag) {
      if (name === "link") types.set("url", "string");
      collect(element.children, types);
    } else if (element.type === TYPE.argument) types.set(name, types.get(name) ?? ANY_TEXT);
    else if (element.type === TYPE.select)
      types.set(name, "true" in element.options || "false" in element.options ? "boolean" : "string");
    else types.set(name, "number");
    if ("options" in element) for (const { value } of Object.values(element.options)) collect(value, types);
  }
  return types;
}

const lines = Object.entries(messagesOf("en")).map(([key, message]) => {
  try {
    const types = [...collect(parse(message), new Map())].map(([name, type]) => `${name}: ${type}`);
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
