// Text that looks the same, made the same: for telling names apart, and for reading what is typed.

/** Cyrillic and Greek letters that look like Latin ones, each before the letter that it passes for. */
const LOOK_ALIKES = new Map(
  [
    ..."АA ВB СC ЕE НH ІI ЈJ КK МM ОO РP ԚQ ЅS ТT ԜW ХX УY ҮY аa вb сc ԁd еe нh һh іi јj кk мm оo рp ѕs тt хx уy".split(
      " ",
    ),
    ..."ΑA ΒB ΕE ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΧX ΥY ΖZ αa βb εe ιi κk οo ρp τt νv χx İI ıi".split(" "),
  ].map(([from, to]) => [from, to]),
);

/** Without the characters that take no room, such as direction marks. */
export function withoutInvisible(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
}

/** Any script's digits run from 0 to 9 in Unicode, with whole runs side by side. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** A word of another alphabet stays as it is, so that a refusal can quote it. */
function latinWord(word: string): string {
  const latin = [...word].map((letter) => LOOK_ALIKES.get(letter) ?? letter).join("");
  return /^[a-z]+$/i.test(latin) && (word.length <= 2 || /[a-z]/i.test(word)) ? latin : word;
}

/** Other keyboards' letters, digits, spaces and punctuation as ASCII, on one line. */
export function foldTyped(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.replace(/ +/g, " ").trim();
  return withoutInvisible(text.replace(/[\u3164\uffa0\u2800]/g, " "))
    .replace(/´/g, "'")
    .replace(/…|‥/g, "..")
    .normalize("NFKC")
    .replace(/[\u{1f1e6}-\u{1f1ff}]/gu, (flag) => String.fromCharCode(flag.charCodeAt(1) - 0xdde6 + 65))
    .replace(/\u20e3/g, "")
    .replace(/(?![0-9])\p{Nd}/gu, digitValue)
    .replace(/[、،‚٬]/g, ",")
    .replace(/؛/g, ";")
    .replace(/[。।۔]/g, ".")
    .replace(/[\p{Pd}−]|(?<=\w)ー/gu, "-")
    .replace(/[‘’ʼ′]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\p{L}+/gu, latinWord)
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
}
