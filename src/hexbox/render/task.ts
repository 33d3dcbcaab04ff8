import type { Attachment } from "../../language/message.ts";
import type { Text } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import type { Battle } from "../rules/battle.ts";
import type { Marks } from "./marks.ts";
import { battlePicture } from "./picture.ts";

export interface BattleScene {
  battle: Battle;
  locale: Locale;
  marks?: Marks;
  winner?: Text;
}

/** What the painter's thread runs. */
export default function draw({ battle, locale, marks, winner }: BattleScene): Promise<Attachment> {
  return battlePicture(battle, locale, marks, winner);
}
