// For the command line and the level editor, which are in English only.

export function count(amount: number, noun: string): string {
  const plural = noun.endsWith("x") ? `${noun}es` : noun.replace(/ry$/, "rie").concat("s");
  return `${amount.toLocaleString("en-US")} ${amount === 1 ? noun : plural}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
