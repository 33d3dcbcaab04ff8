import { ButtonStyle, ComponentType, MessageFlags } from "discord.js";
import * as z from "zod";
import { allDifferent } from "./errors.ts";

const text = (most: number) => z.string().min(1).max(most);
const snowflake = z.string().regex(/^\d{1,20}$/);
const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || /^\p{RGI_Emoji}$/v.test(name ?? ""), "is not an emoji");

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(80).optional(),
    emoji: emoji.optional(),
    custom_id: text(100).optional(),
    url: z.url().max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((each) => each.label || each.emoji, "needs a label or an emoji")
  .refine(
    (each) => (each.style === ButtonStyle.Link ? each.url && !each.custom_id : each.custom_id && !each.url),
    "a link button has only a url, and any other only a custom_id",
  );

const menu = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: text(100),
    placeholder: z.string().max(150).optional(),
    options: z
      .array(
        z.object({
          label: text(100),
          value: text(100),
          description: z.string().max(100).optional(),
          emoji: emoji.optional(),
          default: z.boolean().optional(),
        }),
      )
      .min(1)
      .max(25),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((each) => allDifferent(each.options.map((option) => option.value)), "option values must be unique")
  .refine((each) => (each.max_values ?? 1) <= each.options.length, "max_values exceeds the options");

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    components: z
      .array(z.discriminatedUnion("type", [button, menu]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length === 1 || components.every((each) => each.type === ComponentType.Button),
    "a menu needs a row of its own",
  );

const rows = z
  .array(row)
  .max(5)
  .refine(
    (list) => allDifferent(list.flatMap((each) => each.components.flatMap((part) => part.custom_id ?? []))),
    "custom_id must be unique within the message",
  );

const picture = z.object({ url: z.string() }).nullish();
const embed = z.looseObject({
  title: z.string().max(256).nullish(),
  description: z.string().max(4096).nullish(),
  fields: z
    .array(z.looseObject({ name: z.string().max(256), value: z.string().max(1024) }))
    .max(25)
    .nullish(),
  footer: z.looseObject({ text: z.string().max(2048) }).nullish(),
  author: z.looseObject({ name: z.string().max(256) }).nullish(),
  image: picture,
  thumbnail: picture,
});

function embedText({ title, description, fields, footer, author }: Embed): string {
  const fieldText = (fields ?? []).map((field) => field.name + field.value);
  return [title, description, footer?.text, author?.name, ...fieldText].join("");
}

const allowedMentions = z
  .object({
    parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine(
    (each) =>
      (["users", "roles"] as const).every((kind) => !(each.parse?.includes(kind) && each[kind]?.length)),
    "parse and a list of the same kind exclude each other",
  );

export const messageBody = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((list) => list.map(embedText).join("").length <= 6000, "embeds hold more than 6000 characters")
    .nullish(),
  components: rows.nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), description: z.string().max(1024).nullish() }))
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => !(flags & MessageFlags.IsComponentsV2), "the stand-in has only classic components")
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;
export type Row = z.infer<typeof row>;
export type Button = z.infer<typeof button>;
export type Menu = z.infer<typeof menu>;
export type Embed = z.infer<typeof embed>;
