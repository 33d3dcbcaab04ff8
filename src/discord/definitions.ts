import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  ChannelType,
  Locale as DiscordLocale,
  InteractionContextType,
  PermissionFlagsBits,
} from "discord.js";
import type { Command, OptionSpec } from "../commands/plumbing/command.ts";
import { matchLocale } from "../language/locales.ts";
import { plain } from "../language/markup.ts";
import { shorten } from "../language/strings.ts";
import type { Text } from "../language/text.ts";
import { ENGLISH } from "../language/wording.ts";
import { choiceName } from "../text/choices.ts";

const OPTION_TYPES: Record<OptionSpec["type"], ApplicationCommandOptionType> = {
  string: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  boolean: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
  role: ApplicationCommandOptionType.Role,
  channel: ApplicationCommandOptionType.Channel,
  attachment: ApplicationCommandOptionType.Attachment,
};

export const POSTABLE_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

const SERVERS_ONLY = {
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};

const MAX_LABEL = 100;

/** A field in English, and beside it for each of Discord's locales where it reads otherwise. */
function translated(field: "name" | "description", text: Text): object {
  const inEnglish = plain(text, ENGLISH);
  const others = Object.values(DiscordLocale)
    .map((tag) => [tag, shorten(plain(text, matchLocale([tag])), MAX_LABEL)])
    .filter(([, words]) => words && words !== inEnglish);
  return { [field]: inEnglish, [`${field}_localizations`]: Object.fromEntries(others) };
}

function describe({ name, description, options = {} }: Command): object {
  const described = Object.entries(options).map(([optionName, spec]) => ({
    type: OPTION_TYPES[spec.type],
    name: optionName,
    ...translated("description", spec.description),
    required: spec.required,
    autocomplete: spec.suggest ? true : undefined,
    choices: spec.choices?.map((value) => ({
      ...translated("name", (spec.choiceName ?? choiceName)(value)),
      value,
    })),
    min_value: spec.min,
    max_value: spec.max,
    max_length: spec.maxLength,
    channel_types: spec.type === "channel" ? POSTABLE_CHANNELS : undefined,
  }));
  return { name, ...translated("description", description), options: described };
}

/** The body that registers every command with Discord. */
export function commandDefinitions(commands: readonly Command[]): object[] {
  const groups = new Set(commands.flatMap(({ group }) => group ?? []));
  return [
    ...commands.filter(({ group }) => !group).map((command) => ({ ...describe(command), ...SERVERS_ONLY })),
    ...[...groups].map((group) => ({
      name: group.name,
      ...translated("description", group.description),
      default_member_permissions: group.forModerators ? String(PermissionFlagsBits.ManageGuild) : undefined,
      options: commands
        .filter((command) => command.group === group)
        .map((command) => ({ type: ApplicationCommandOptionType.Subcommand, ...describe(command) })),
      ...SERVERS_ONLY,
    })),
  ];
}
