import { plain } from "../../language/markup.ts";
import { bold, say, spaced, type Text, userMention } from "../../language/text.ts";
import { ENGLISH } from "../../language/wording.ts";
import { type Named, type Names, namesFrom, visibleName } from "../names.ts";

/** The present names of the people whom notices hold as ids. */
export interface Cast {
  names: Names;
  moderator: Names;
}

export function castFrom(
  looks: Named,
  moderatorName?: (id: string) => string | undefined,
  locale = ENGLISH,
): Cast {
  return {
    names: namesFrom(looks),
    moderator: (id) => {
      const name = moderatorName?.(id);
      return name === undefined ? plain(say("names.forgotten"), locale) : visibleName(name, id, locale);
    },
  };
}

/** Computer players, the forgotten, and those from an imported record have no account to mention. */
export function isDiscordUser(id: string): boolean {
  return /^\d{1,20}$/.test(id);
}

export function mention(id: string, { names }: Cast): Text {
  return isDiscordUser(id) ? userMention(id) : names(id);
}

/** A moderator, as the subject of a sentence. */
export function credit(id: string, cast: Cast): Text {
  return spaced("🛡️", bold(cast.moderator(id)));
}

/** The news takes the ways to say a thing in turn. */
export function inTurn(ways: readonly Text[], turn = 0): Text {
  return ways[turn % ways.length] as Text;
}
