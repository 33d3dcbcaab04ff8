import { POWERUP_RULES, POWERUPS, type Powerup } from "../game/powerups/index.ts";
import { MAX_ENTRIES, MAX_LINE_LENGTH, MAX_RECORD_BYTES, RECORD_VERSION } from "../game/record/limits.ts";
import { MODERATOR_VERBS } from "../game/record/read-moderator.ts";
import type { Form, RuleRefusal, SyntaxRefusal } from "../game/refusal.ts";
import { SETTING_NAMES } from "../game/settings.ts";
import { DIRECTIONS, MAX_BLOCKS, MAX_DEFENSE, MAX_NUMBER } from "../game/vocabulary.ts";
import { megabytes, oneOf, quote, say, type Text } from "../language/text.ts";
import { powerupFacts } from "./powerups.ts";
import { settingRange } from "./settings.ts";

type FixedForm = Exclude<Form, `use ${Powerup}`>;

function explainUse(kind: Powerup): Text {
  const facts = powerupFacts(kind);
  const { aim } = POWERUP_RULES[kind];
  switch (aim.type) {
    case "nothing":
      return say("syntax.use.nothing", facts);
    case "tile":
      return say(aim.own ? "syntax.use.ownTile" : "syntax.use.tile", facts);
    case "zone":
      return say("syntax.use.zone", { ...facts, side: aim.side });
    case "shape":
      return say("syntax.use.shape", { ...facts, size: aim.size, example: exampleShape(aim.size) });
    case "ray":
      return say("syntax.use.ray", facts);
  }
}

/** "C7 C8 C9 D9". */
export function exampleShape(size: number): string {
  const column = Array.from({ length: size - 1 }, (_, index) => `C${7 + index}`);
  return [...column, `D${5 + size}`].join(" ");
}

/** A record takes only English words, and a command those of its reader's language too. */
export function explainSyntax(refusal: SyntaxRefusal, source: "record" | "command"): Text {
  const word = quote("word" in refusal ? refusal.word : "");
  switch (refusal.problem) {
    case "form": {
      const kind = POWERUPS.find((each) => refusal.form === `use ${each}`);
      if (kind) return explainUse(kind);
      return say(`syntax.form.${refusal.form as FixedForm}`, { version: RECORD_VERSION });
    }
    case "line":
      return say("syntax.line", { word });
    case "moderator":
      return say("syntax.moderator", { word, choices: oneOf(MODERATOR_VERBS) });
    case "verb":
      return say("syntax.verb", { word });
    case "tile":
      return say("syntax.tile", { word, otherAlphabet: /(?![a-z])\p{L}/iu.test(refusal.word) });
    case "powerup":
      return say("syntax.powerup", {
        word,
        choices: oneOf(source === "record" ? POWERUPS : POWERUPS.map((kind) => say(`words.powerup.${kind}`))),
      });
    case "direction":
      return say("syntax.direction", {
        word,
        choices: oneOf(
          source === "record" ? DIRECTIONS : DIRECTIONS.map((way) => say(`words.direction.${way}`)),
        ),
      });
    case "version":
      return say("syntax.version", { word, version: RECORD_VERSION });
    case "no-moves":
      return say("syntax.noMoves");
    case "points":
      return say("syntax.points", { most: MAX_NUMBER });
    case "defense":
      return say("syntax.defense", { most: MAX_DEFENSE });
    case "backwards":
      return say("syntax.backwards");
    case "bytes":
      return say("syntax.bytes", { size: megabytes(MAX_RECORD_BYTES) });
    case "encoding":
      return say("syntax.encoding");
    case "entries":
      return say("syntax.entries", { most: MAX_ENTRIES });
    case "line-length":
      return say("syntax.lineLength", { most: MAX_LINE_LENGTH });
  }
}

export function explainBadRule(refusal: RuleRefusal): Text {
  switch (refusal.problem) {
    case "name": {
      const start = refusal.word.toLowerCase().slice(0, 4);
      const alike = SETTING_NAMES.filter((name) => name.toLowerCase().includes(start)).slice(0, 5);
      const word = quote(refusal.word);
      return alike.length > 0
        ? say("syntax.rule.misspelled", { word, choices: oneOf(alike) })
        : say("syntax.rule.unknown", { word });
    }
    case "value": {
      const { name: setting, word } = refusal;
      return say("syntax.rule.value", { setting, word: quote(word), range: settingRange(setting) });
    }
    case "started":
      return say("syntax.rule.started", { setting: refusal.name });
    case "blocks":
      return say("syntax.rule.blocks", { blocks: refusal.blocks, most: MAX_BLOCKS });
  }
}
