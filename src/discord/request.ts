import {
  ApplicationCommandOptionType,
  type Attachment,
  type BaseInteraction,
  type CommandInteractionOption,
  GuildMember,
  PermissionFlagsBits,
  type User,
} from "discord.js";
import type { Options, OptionValue, Request, Upload } from "../commands/plumbing/command.ts";
import { DEFAULT_UPLOAD_LIMIT } from "../delivery/channels.ts";
import { matchLocale } from "../language/locales.ts";
import { oneLine } from "../language/strings.ts";
import { megabytes, quote, say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import type { Locale } from "../language/wording.ts";
import { readLimited } from "../runtime/read-limited.ts";
import type { Person } from "../season/view.ts";

const DOWNLOAD_SECONDS = 20;

export function toPerson(
  user: User,
  member: CommandInteractionOption["member"] | BaseInteraction["member"],
): Person {
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return {
    id: user.id,
    name: [nickname, user.globalName].find((name) => name && oneLine(name)) ?? user.username,
  };
}

export function interactionLocale({ locale }: BaseInteraction): Locale {
  return matchLocale([locale]);
}

export function toRequest(interaction: BaseInteraction<"cached" | "raw">): Request {
  const { id, guildId, member } = interaction;
  const locale = interactionLocale(interaction);
  return {
    id,
    guildId,
    channelId: interaction.channelId ?? "",
    user: toPerson(interaction.user, member),
    clientLocale: locale,
    locale,
    managesServer: interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild),
    roleIds: Array.isArray(member.roles) ? member.roles : [...member.roles.cache.keys()],
    uploadLimit: interaction.attachmentSizeLimit || DEFAULT_UPLOAD_LIMIT,
  };
}

/** The given options by name, from under the subcommand if there is one. */
export function toOptions(given: readonly CommandInteractionOption[]): Options {
  const [first] = given;
  if (first && first.value === undefined) return toOptions(first.options ?? []);
  return Object.fromEntries(given.map((option) => [option.name, toValue(option)]));
}

/** The type decides, since discord.js also gives a user or a file to text that is an id, or a word like "constructor". */
function toValue({
  type,
  user,
  member,
  attachment,
  value,
}: CommandInteractionOption): OptionValue | undefined {
  if (type === ApplicationCommandOptionType.User && user) return { ...toPerson(user, member), bot: user.bot };
  if (type === ApplicationCommandOptionType.Attachment && attachment) return toUpload(attachment);
  return value;
}

/** Fetches the attachment's own address and follows no redirect. */
function toUpload({ name, size, url }: Attachment): Upload {
  return {
    name,
    async read(maxBytes) {
      const file = quote(name);
      const tooLarge = new UserError(say("discord.upload.tooLarge", { file, size: megabytes(maxBytes) }));
      if (size > maxBytes) throw tooLarge;
      const signal = AbortSignal.timeout(DOWNLOAD_SECONDS * 1000);
      let bytes: Buffer;
      try {
        const response = await fetch(url, { redirect: "error", signal });
        if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
        bytes = await readLimited(response.body, maxBytes);
      } catch {
        throw new UserError(
          signal.aborted
            ? say("discord.upload.tooSlow", { file, seconds: DOWNLOAD_SECONDS })
            : say("discord.upload.failed", { file }),
        );
      }
      if (bytes.length > maxBytes) throw tooLarge;
      return bytes;
    },
  };
}
