import type { Command } from "commander";
import { type Simulation, simulate } from "../computer/simulate.ts";
import { MAX_ENTRIES, MAX_RECORD_BYTES } from "../game/record/limits.ts";
import { readRule } from "../game/record/read-moderator.ts";
import { writeEntry, writeRecord } from "../game/record/write.ts";
import { isRefusal } from "../game/refusal.ts";
import type { Rule } from "../game/settings.ts";
import { MAX_BLOCKS } from "../game/vocabulary.ts";
import { english } from "../language/markup.ts";
import { megabytes } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { explainBadRule } from "../text/syntax.ts";

const MAX_SEED = 2 ** 32 - 1;

export function addSimulateCommand(program: Command): void {
  program
    .command("simulate")
    .description("let computer players play a season, and print its record")
    .option("--players <n>", "how many play", wholeNumber("--players", 1, MAX_BLOCKS), 24)
    .option(
      "--remixes <n>",
      "how many remixes, joins included",
      wholeNumber("--remixes", 0, MAX_ENTRIES),
      1000,
    )
    .option("--seed <n>", "the same seed gives the same season", wholeNumber("--seed", 0, MAX_SEED), 1)
    .option("--rule <name=value>", "a setting, such as cooldown=60; may be repeated", addRule)
    .action(({ rule = [], ...numbers }: Simulation & { rule?: Rule[] }) => {
      process.stdout.write(recordOf({ ...numbers, rules: rule }));
    });
}

function wholeNumber(flag: string, min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new UserError(`${flag} takes a whole number from ${min} to ${max}, not "${text}".`);
  };
}

function addRule(text: string, earlier: Rule[] = []): Rule[] {
  const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name) throw new UserError(`--rule takes NAME=VALUE, such as cooldown=60, not "${text}".`);
  const rule = readRule(name.trim(), value.trim());
  if (isRefusal(rule)) throw new UserError(explainBadRule(rule));
  return [...earlier, rule];
}

/** Whole or not at all, so that what is printed always replays. */
function recordOf(simulation: Simulation): string {
  const entries: { at: number; line: string }[] = [];
  for (const { at, entry } of simulate(simulation)) entries.push({ at, line: writeEntry(entry) });
  const record = `${[...writeRecord({ title: `Simulated season, seed ${simulation.seed}` }, entries)].join("\n")}\n`;
  if (entries.length > MAX_ENTRIES || record.length > MAX_RECORD_BYTES) {
    const limits = `${MAX_ENTRIES} entries and ${english(megabytes(MAX_RECORD_BYTES))}`;
    throw new UserError(
      `That season doesn't fit in a record, which holds ${limits}. Ask for fewer --remixes.`,
    );
  }
  return record;
}
