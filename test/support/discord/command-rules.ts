import { Locale, ApplicationCommandOptionType as OptionType } from "discord.js";
import * as z from "zod";
import { allDifferent } from "./errors.ts";

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u)
  .refine((text) => text === text.toLowerCase(), "must be lower case");
const description = z.string().min(1).max(100);
const localizations = z.partialRecord(z.enum(Locale), description).optional();

export const choices = z
  .array(
    z.object({
      name: z.string().min(1).max(100),
      name_localizations: localizations,
      value: z.union([z.string().max(100), z.number()]),
    }),
  )
  .max(25);

const optionFields = z.object({
  type: z.enum(OptionType),
  name,
  description,
  description_localizations: localizations,
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: choices.optional(),
  channel_types: z.array(z.int()).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
});

export interface OptionDefinition extends z.infer<typeof optionFields> {
  options?: OptionDefinition[] | undefined;
}

export function isBranch({ type }: OptionDefinition): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

export function suitsType(type: OptionType, value: unknown): boolean {
  if (type === OptionType.String) return typeof value === "string";
  if (type === OptionType.Integer) return Number.isSafeInteger(value);
  return type === OptionType.Number && typeof value === "number";
}

function nestsProperly({ type, options = [] }: OptionDefinition): boolean {
  if (type === OptionType.SubcommandGroup)
    return options.every((each) => each.type === OptionType.Subcommand);
  return type === OptionType.Subcommand ? !options.some(isBranch) : options.length === 0;
}

const option: z.ZodType<OptionDefinition> = optionFields
  .extend({ options: z.lazy(() => options).optional() })
  .refine(nestsProperly, "nests deeper than command, group, subcommand")
  .refine((each) => !(each.autocomplete && each.choices?.length), "has both autocomplete and choices")
  .refine(
    (each) => !each.autocomplete || suitsType(each.type, "") || suitsType(each.type, 0),
    "only text and numbers have autocomplete",
  )
  .refine(
    (each) => (each.choices ?? []).every((choice) => suitsType(each.type, choice.value)),
    "has a choice of the wrong type",
  );

const options: z.ZodType<OptionDefinition[]> = z
  .array(option)
  .max(25)
  .refine((list) => allDifferent(list.map((each) => each.name)), "option names must be unique")
  .refine((list) => list.every(isBranch) || !list.some(isBranch), "mixes subcommands with other options")
  .refine(
    (list) => list.every((each, index) => !each.required || index === 0 || list[index - 1]?.required),
    "required options must come before optional ones",
  );

/** Only a field's longest version counts. */
function longest(text: string, translations = {}): number {
  return Math.max(...[text, ...Object.values<string>(translations)].map(({ length }) => length));
}

function textLength(
  part: Pick<OptionDefinition, "name" | "description" | "description_localizations" | "choices" | "options">,
): number {
  const own = (part.choices ?? []).reduce(
    (total, choice) => total + longest(choice.name, choice.name_localizations) + String(choice.value).length,
    part.name.length + longest(part.description, part.description_localizations),
  );
  return (part.options ?? []).reduce((total, each) => total + textLength(each), own);
}

const command = z
  .object({
    type: z.literal(1).default(1),
    name,
    description,
    description_localizations: localizations,
    options: options.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z.array(z.literal([0, 1, 2])).nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
  })
  .refine((each) => textLength(each) <= 8000, "has more than 8000 characters of text");

export const commandList = z
  .array(command)
  .max(100)
  .refine((list) => allDifferent(list.map((each) => each.name)), "command names must be unique");

export type CommandDefinition = z.infer<typeof command> & { id: string };
