import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RESTPostAPIChannelMessageJSONBody,
} from "discord.js";
import { type Button, type LinkButton, type Outgoing, type Row, wordMessage } from "../language/message.ts";

export interface Payload {
  body: RESTPostAPIChannelMessageJSONBody;
  files: { name: string; data: Buffer }[];
}

const STYLES = {
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
  plain: ButtonStyle.Secondary,
} as const;

function toButton(button: Button<string> | LinkButton<string>): APIComponentInMessageActionRow {
  if ("url" in button) return { type: ComponentType.Button, style: ButtonStyle.Link, ...button };
  const { id, label, style, disabled } = button;
  return { type: ComponentType.Button, custom_id: id, label, style: STYLES[style ?? "plain"], disabled };
}

function toRow(row: Row<string>): APIActionRowComponent<APIComponentInMessageActionRow> {
  const components: APIComponentInMessageActionRow[] = Array.isArray(row)
    ? row.map(toButton)
    : [
        {
          type: ComponentType.StringSelect,
          custom_id: row.id,
          placeholder: row.placeholder,
          options: row.choices,
        },
      ];
  return { type: ComponentType.ActionRow, components };
}

export const PING_NOBODY = { parse: [] };

/** For a new message or an edit. In an edit, the list of attachments removes the files that the message had. */
export function toPayload(message: Outgoing): Payload {
  const { text, files = [], rows = [], pings = [], silent } = wordMessage(message);
  return {
    body: {
      content: text,
      attachments: files.map(({ description }, id) => ({
        id,
        description,
      })),
      components: rows.map(toRow),
      allowed_mentions: { ...PING_NOBODY, users: pings },
      flags: silent ? MessageFlags.SuppressNotifications : undefined,
    },
    files: files.map(({ name, data }) => ({ name, data })),
  };
}
