// Bundles the two browser pages, each into one file that needs nothing else. `npm run build` runs it.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build, type Plugin } from "esbuild";
import { builtInLevels } from "../src/hexbox/built-in-levels.ts";
import { EDITOR_PATH } from "../src/hexbox/editor-file.ts";
import { type Messages, messagesOf } from "../src/language/catalog.ts";
import { plain } from "../src/language/markup.ts";
import { say } from "../src/language/text.ts";
import { ENGLISH } from "../src/language/wording.ts";
import { THEME } from "../src/render/theme.ts";
import { packagePath } from "../src/runtime/paths.ts";
import { dataElement, PAGE_PATH } from "../src/web/page-file.ts";
import { MESSAGES_ELEMENT } from "../src/web/protocol.ts";

interface Page {
  /** Holds `main.tsx` and `styles/index.css`. */
  folder: string;
  title: string;
  about: string;
  /** A path, 16 units each way. */
  icon: string;
  noScript: string;
  /** The end of the content security policy, given the source that allows the page's own styles. */
  policy(styles: string): string;
  define?: Record<string, string>;
}

/** The licence of every package and font that went in. */
function notices(inputs: readonly string[]): string {
  const files = inputs.flatMap((input) => {
    const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
    if (folder && name) {
      const licence = readdirSync(packagePath(folder)).find((file) => /^licen[sc]e/i.test(file));
      return [[name, `${folder}/${licence}`] as const];
    }
    const [stem, font] = /^assets\/fonts\/(\w+)/.exec(input) ?? [];
    return font ? [[font, `${stem}-LICENSE.txt`] as const] : [];
  });
  return [...new Map(files)]
    .map(([name, file]) => `== ${name} ==\n\n${readFileSync(packagePath(file), "utf8").trim()}`)
    .join("\n\n")
    .replace(/--!?>/g, "->");
}

function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const embeddedCatalog: Plugin = {
  name: "embedded-catalog",
  setup(bundler) {
    bundler.onResolve({ filter: /\/catalog\.ts$/ }, () => ({
      path: packagePath("src/language/page-catalog.ts"),
    }));
  },
};

/** A page gets only the messages that its script names: in full, or by the start of a template. */
function messagesFor(script: string): Messages {
  const named = Array.from(script.matchAll(/["'`]([a-z][\w-]*\.[\w.-]*)/g), ([, start = ""]) => start);
  const used = Object.entries(messagesOf(ENGLISH)).filter(([key]) =>
    named.some((start) => key.startsWith(start)),
  );
  return Object.fromEntries(used);
}

async function bundle(page: Page): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: packagePath(""),
    entryPoints: [`${page.folder}/main.tsx`, `${page.folder}/styles/index.css`],
    outdir: "dist",
    write: false,
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: "none",
    target: ["chrome111", "firefox125", "safari16.4"],
    loader: { ".woff2": "dataurl" },
    define: { ...page.define, MESSAGES_ELEMENT: JSON.stringify(MESSAGES_ELEMENT) },
    plugins: [embeddedCatalog],
  });
  const output = (extension: string): string =>
    outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  // In a script element, the opening of an HTML comment changes how its end is found.
  const script = output(".js").replaceAll("<!--", "\\x3c!--");
  const styles = output(".css");
  const policy = `default-src 'none'; script-src ${hashSource(script)}; font-src data:; img-src data:; ${page.policy(hashSource(styles))}`;
  const icon = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'><path fill='${THEME.accent}' d='${page.icon}'/></svg>`;

  return `<!doctype html>
<html lang="${ENGLISH}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="${THEME.background}">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${page.title}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">
<!--
${page.about} It includes these works, under their own licences.

${notices(Object.keys(metafile.inputs))}
-->
<style>${styles}</style>
${dataElement(MESSAGES_ELEMENT, { [ENGLISH]: messagesFor(script) })}
<script type="module">${script}</script>
</head>
<body><noscript>${page.noScript}</noscript></body>
</html>
`;
}

/** Renamed into place, so that nobody reads half a file. */
function write(path: string, data: string): void {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, data);
  renameSync(draft, path);
}

const [editor, board] = await Promise.all([
  bundle({
    folder: "src/hexbox/editor",
    title: "HEX-BOX editor",
    about: "The HEX-BOX level editor, from gridremix.",
    icon: "M8 0l7 4v8l-7 4-7-4V4z",
    noScript: "The editor needs JavaScript. Save this file, and open it in a web browser.",
    policy: () => "style-src 'unsafe-inline'",
    define: { BUILT_IN_LEVELS: JSON.stringify(builtInLevels().map(({ level }) => level)) },
  }),
  bundle({
    folder: "src/web/page",
    title: "gridremix",
    about: "A season of gridremix.",
    icon: "M0 0h7v7H0zM9 0h7v7H9zM0 9h7v7H0z",
    noScript: plain(say("web.noScript"), ENGLISH),
    policy: (styles) => `style-src ${styles}; connect-src 'self'; base-uri 'none'; form-action 'none'`,
  }),
]);
write(EDITOR_PATH, editor);
write(PAGE_PATH, board);
