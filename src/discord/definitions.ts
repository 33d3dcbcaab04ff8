import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from "discord.js";
import type { Command, OptionSpec } from "../commands/plumbing/command.ts";
import { plain } from "../language/markup.ts";
import { ENGLISH } from "../language/wording.ts";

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

function describe({ name, description, options = {} }: Command): object {
  const described = Object.entries(options).map(([optionName, spec]) => ({
    type: OPTION_TYPES[spec.type],
    name: optionName,
    description: plain(spec.description, ENGLISH),
    required: spec.required,
    autocomplete: spec.suggest ? true : undefined,
    choices: spec.choices?.map((value) => ({ name: value, value })),
    min_value: spec.min,
    max_value: spec.max,
    max_length: spec.maxLength,
    channel_types: spec.type === "channel" ? POSTABLE_CHANNELS : undefined,
  }));
  return { name, description: plain(description, ENGLISH), options: described };
}

/** The body that registers every command with Discord. */
export function commandDefinitions(commands: readonly Command[]): object[] {
  const groups = new Set(commands.flatMap(({ group }) => group ?? []));
  return [
    ...commands.filter(({ group }) => !group).map((command) => ({ ...describe(command), ...SERVERS_ONLY })),
    ...[...groups].map((group) => ({
      name: group.name,
      description: plain(group.description, ENGLISH),
      default_member_permissions: group.forModerators ? String(PermissionFlagsBits.ManageGuild) : undefined,
      options: commands
        .filter((command) => command.group === group)
        .map((command) => ({ type: ApplicationCommandOptionType.Subcommand, ...describe(command) })),
      ...SERVERS_ONLY,
    })),
  ];
}
