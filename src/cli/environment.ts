import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "dotenv";
import * as z from "zod";
import { decodeText } from "../game/record/decode.ts";
import { oneLine } from "../language/strings.ts";
import { UserError } from "../language/user-error.ts";
import { errorCode } from "../runtime/faults.ts";
import { withoutInvisible } from "../text/fold.ts";
import { typedPath } from "../typed/path.ts";
import { typedNumber, typedValue, typedWords, unquote } from "../typed/words.ts";

export const TOKEN_CAUSES =
  "If you have set a token, check that the file is named .env (not .env.txt or .env.example), is in the current folder, is saved as UTF-8 (not UTF-16), and has one DISCORD_TOKEN= line with no quotes round it.";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
const MAX_CONTACT = 200;

function wholeNumber(min: number, max: number, error: string): z.ZodType<number, string> {
  return z
    .string()
    .transform((text) => typedNumber(text) ?? Number.NaN)
    .pipe(z.number(error).min(min, error).max(max, error));
}

function webAddress(example: string): z.ZodURL {
  const error = `must be an http or https address, such as ${example}`;
  return z
    .url({ protocol: /^https?$/, error })
    .regex(/^[^?#]*$/, error)
    .overwrite((url) => url.replace(/\/+$/, ""));
}

// No message repeats a value, since the token may have been put in the wrong place.
const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^<(.*)>$/, "$1").replace(/^Bot\s+|[;,]$/gi, ""))
    .pipe(
      z
        .string()
        .regex(/^[\w.+/=-]+$/, "holds characters that no token has. Copy it again, without spaces or quotes"),
    )
    .optional(),
  GRIDREMIX_DATA: z
    .string()
    .regex(
      /^\P{Cc}*$/u,
      "holds a line break, which is what \\n and \\r mean in double quotes. Use single quotes",
    )
    .default("./data"),
  GRIDREMIX_CONTACT: z
    .string()
    .max(MAX_CONTACT, `takes at most ${MAX_CONTACT} characters`)
    .transform(oneLine)
    .optional(),
  GRIDREMIX_SERVERS: z
    .string()
    .transform(typedWords)
    .refine(
      (ids) => ids.length > 0 && ids.every((id) => /^\d{1,20}$/.test(id)),
      "must list servers' ids, with commas between. With Discord's Developer Mode on, right-click a server and Copy Server ID",
    )
    .optional(),
  GRIDREMIX_ARCHIVE_MB: z
    .string()
    .transform((size) => size.replace(/\s*M(i?B)?$/i, ""))
    .pipe(
      wholeNumber(
        0,
        2 ** 32,
        "must be a whole number of megabytes, such as 2000. Leave it unset to use the room that the database can spare",
      ),
    )
    .optional(),
  GRIDREMIX_WEB_PORT: wholeNumber(
    0,
    65_535,
    "must be a port up to 65535, such as 8080. Leave it unset to open none",
  ).optional(),
  GRIDREMIX_WEB_HOST: z
    .string()
    .transform((host) => host.replace(/^\[(.*)\]$/, "$1"))
    .pipe(
      z.union(
        [z.hostname(), z.ipv6()],
        "must be an address to listen on, such as 127.0.0.1 or 0.0.0.0, with no port. Players' address goes in GRIDREMIX_WEB_URL",
      ),
    )
    .optional(),
  GRIDREMIX_WEB_URL: webAddress("https://example.com/gridremix")
    .refine((url) => !/\/\/[^/]*@/.test(url), "must hold no user name or password")
    .optional(),
  DISCORD_API_URL: webAddress("http://127.0.0.1:8080/api. Leave it unset for Discord itself").optional(),
  LOG_LEVEL: z
    .string()
    .transform((level) => typedValue(level).toLowerCase())
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`))
    .default("info"),
});

export type Environment = z.infer<typeof schema>;

/** Where a comment starts in a value that may itself hold a `#`. */
const COMMENTS: Record<string, RegExp> = {
  GRIDREMIX_DATA: /(^|\s)#(?!\d).*/,
  GRIDREMIX_CONTACT: /(^|\s)#(\s.*|$)/,
};

/** Pasting brings invisible marks along. A contact keeps them, since emoji and Persian names need joiners. */
function visible(name: string, value: string): string {
  return name === "GRIDREMIX_CONTACT" ? value : withoutInvisible(value);
}

/** Docker and systemd pass on quotes and comments, so the process's variables may have them too. */
function bareValue(name: string, raw: string): string {
  const text = visible(name, raw).trim();
  const quoted = /^(["'`“„‘].*?["'`”“’])\s*(#.*)?$/.exec(text)?.[1];
  return unquote(quoted ?? text.replace(COMMENTS[name] ?? /#.*/, ""));
}

function readEnvFile(path: string): Record<string, string> {
  let text: string | undefined;
  try {
    text = decodeText(readFileSync(path));
  } catch (error) {
    if (errorCode(error) === "ENOENT") return {};
    throw new UserError(
      `Can't read ${resolve(path)} (${errorCode(error)}). It must be a text file that this user can read.`,
    );
  }
  if (text === undefined) throw new UserError(`${resolve(path)} isn't UTF-8 text. Save it as UTF-8.`);
  return parse(text.replace(/[\p{Bidi_Control}\u200b]/gu, ""));
}

function dataFolder(path: string, own: NodeJS.ProcessEnv): string {
  try {
    return resolve(typedPath(path, own));
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(`GRIDREMIX_DATA can't be used. ${error.message}`)
      : error;
  }
}

/** The process's own variables win over the file's. An empty one counts as unset. */
export function readEnvironment(own: NodeJS.ProcessEnv = process.env, path = ".env"): Environment {
  const given = [
    ...Object.entries(readEnvFile(path)).map(([name, value]) => [
      name.toUpperCase(),
      unquote(visible(name, value)),
    ]),
    ...Object.entries(own).map(([name, raw = ""]) => [name, bareValue(name, raw)]),
  ];
  const result = schema.safeParse(Object.fromEntries(given.filter(([, value]) => value)));
  if (!result.success) {
    const problems = result.error.issues.map(({ path: [name], message }) => `${String(name)} ${message}.`);
    throw new UserError([...new Set(problems)].join("\n"));
  }
  return { ...result.data, GRIDREMIX_DATA: dataFolder(result.data.GRIDREMIX_DATA, own) };
}
