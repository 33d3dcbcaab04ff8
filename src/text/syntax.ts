import { POWERUP_RULES, POWERUPS, type Powerup } from "../game/powerups/index.ts";
import { MAX_ENTRIES, MAX_LINE_LENGTH, MAX_RECORD_BYTES, RECORD_VERSION } from "../game/record/limits.ts";
import { MODERATOR_VERBS } from "../game/record/read-moderator.ts";
import type { Form, RuleRefusal, SyntaxRefusal } from "../game/refusal.ts";
import { SETTING_NAMES } from "../game/settings.ts";
import { DIRECTIONS, MAX_BLOCKS, MAX_DEFENSE, MAX_NUMBER } from "../game/vocabulary.ts";
import { quote } from "../language/text.ts";
import { capitalize, either, megabytes } from "./format.ts";
import { aPowerup } from "./powerups.ts";
import { settingRange } from "./settings.ts";

const FORMS: Record<Exclude<Form, `use ${Powerup}`>, string> = {
  gridremix: `The version line is \`gridremix ${RECORD_VERSION}\`.`,
  title: "`title` needs the season's name after it: `title Season 2`.",
  player: "A player's line has an ID, a colour and a name: `player ana #e6194b Ana`.",
  time: "A time needs a real date, a clock time and a zone: `@ 2027-01-04T18:00Z` or `@ 2027-01-04T19:00+01:00`.",
  join: "`join` stands alone with a home block's number: `join 3`.",
  pass: "`pass` stands alone. To use fewer turns, just leave them out.",
  forfeit: "`forfeit` stands alone, with nothing before or after it.",
  claim: "`claim` needs a tile: `claim G3`.",
  attack: "`attack` needs a tile: `attack H3`.",
  defend: "`defend` needs a tile: `defend F3`.",
  buy: "`buy` takes a powerup and one of your tiles: `buy drill B2`.",
  use: "`use` needs a powerup: `use drill H3`.",
  rule: "`rule` takes a name and one value: `! rule turns 3`.",
  points: "`points` takes a player's ID and a number: `! points ana 12`.",
  tile: "`tile` takes a tile or a rectangle, a player's ID or `free`, and maybe a defense: `! tile G3..H4 ana 2`.",
  put: "`put` takes a tile and a powerup or `none`: `! put G3 drill`.",
  open: "`open` takes a home block's number or `all`: `! open 7`.",
  expand: "`! expand` takes nothing after it.",
  kick: "`kick` takes one player's ID: `! kick ana`.",
  end: "`! end` takes nothing after it.",
  undo: "`! undo` takes nothing after it. To undo more, repeat the line.",
};

function explainUse(kind: Powerup): string {
  const takes = (what: string, example: string): string =>
    `${capitalize(aPowerup(kind))} takes ${what}: \`${`use ${kind} ${example}`.trimEnd()}\`.`;
  const { aim } = POWERUP_RULES[kind];
  switch (aim.type) {
    case "nothing":
      return takes("no target", "");
    case "tile":
      return aim.own ? takes("one of your tiles", "F3") : takes("one tile", "H3");
    case "zone":
      return takes(`the top left tile of its ${aim.side}×${aim.side} zone`, "G3");
    case "shape":
      return takes(`${aim.size} joined tiles`, exampleShape(aim.size));
    case "ray":
      return takes("one of your tiles and a direction", "C7 right");
  }
}

/** "C7 C8 C9 D9". */
export function exampleShape(size: number): string {
  const column = Array.from({ length: size - 1 }, (_, index) => `C${7 + index}`);
  return [...column, `D${5 + size}`].join(" ");
}

export function explainSyntax(refusal: SyntaxRefusal): string {
  switch (refusal.problem) {
    case "form": {
      const kind = POWERUPS.find((each) => refusal.form === `use ${each}`);
      return kind ? explainUse(kind) : FORMS[refusal.form as keyof typeof FORMS];
    }
    case "line":
      return `${quote(refusal.word)} isn't a record line. A remix looks like \`ana: claim G3\`, a moderator's line starts with \`!\`, a time with \`@\` and a comment with \`#\`.`;
    case "moderator":
      return `${quote(refusal.word)} isn't a moderator's line. After \`!\` comes ${either(MODERATOR_VERBS)}.`;
    case "verb":
      return `${quote(refusal.word)} isn't a move. Start with claim, attack, defend, buy or use, as in \`claim G3; attack H3\`.`;
    case "tile":
      return `${quote(refusal.word)} isn't a tile. ${/(?![a-z])\p{L}/iu.test(refusal.word) ? "Columns are the Latin letters A to Z. " : ""}Give its column letters, then its row number, as in G3.`;
    case "powerup":
      return `${quote(refusal.word)} isn't a powerup. Choose ${either(POWERUPS)}.`;
    case "direction":
      return `${quote(refusal.word)} isn't a direction. Choose ${either(DIRECTIONS)}.`;
    case "version":
      return `This record has format version ${quote(refusal.word)}, and this gridremix reads up to ${RECORD_VERSION}. Upgrade gridremix to open it.`;
    case "no-moves":
      return "There are no moves here. Write some, as in `claim G3; attack H3`, or `pass`.";
    case "points":
      return `Points are a whole number from 0 to ${MAX_NUMBER.toLocaleString("en-US")}.`;
    case "defense":
      return `An owned tile has 0 to ${MAX_DEFENSE} defense, and a free tile has none.`;
    case "backwards":
      return "That rectangle is backwards. Write its top left tile first, then its bottom right: `G3..H4`.";
    case "bytes":
      return `This record is larger than the limit of ${megabytes(MAX_RECORD_BYTES)}.`;
    case "entries":
      return `This record has more than the limit of ${MAX_ENTRIES.toLocaleString("en-US")} entries.`;
    case "line-length":
      return `This line is longer than the limit of ${MAX_LINE_LENGTH.toLocaleString("en-US")} characters.`;
  }
}

export function explainBadRule(refusal: RuleRefusal): string {
  switch (refusal.problem) {
    case "name": {
      const start = refusal.word.toLowerCase().slice(0, 4);
      const alike = SETTING_NAMES.filter((name) => name.toLowerCase().includes(start)).slice(0, 5);
      const hint =
        alike.length > 0 ? `Did you mean ${either(alike)}?` : "Some that exist: turns, cooldown, price.boom.";
      return `There is no setting called ${quote(refusal.word)}. ${hint}`;
    }
    case "value":
      return `\`${refusal.name}\` can't be ${quote(refusal.word)}. It takes ${settingRange(refusal.name)}.`;
    case "started":
      return `\`${refusal.name}\` can only change before the first join. To add room now, use \`! expand\`.`;
    case "blocks":
      return `That would make ${refusal.blocks} home blocks, and a board has at most ${MAX_BLOCKS}. Lower the other side first.`;
  }
}
