// The address's fragment names the season, the remix and the view. Secrets ride there too, out of every log.

type Field = "season" | "remix" | "view" | "follow" | "key" | "watch";

/** Browsers limit how often an address may change. */
const WRITE_DELAY = 300;

const fields = new URLSearchParams(location.hash.slice(1));
let timer: ReturnType<typeof setTimeout> | undefined;

export function readAddress(field: Field): string | undefined {
  return fields.get(field) ?? undefined;
}

/** Undefined unless the field is this many numbers. */
export function readNumbers(field: Field, count: number): number[] | undefined {
  const numbers = readAddress(field)?.split(",").map(Number.parseFloat);
  return numbers?.length === count && numbers.every(Number.isFinite) ? numbers : undefined;
}

export function writeAddress(field: Field, value: string | number | undefined): void {
  if (readAddress(field) === value?.toString()) return;
  if (value === undefined) fields.delete(field);
  else fields.set(field, String(value));
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", presentFragment()), WRITE_DELAY);
}

/** With what is still waiting to be written. */
export function presentFragment(): string {
  return `#${fields.toString().replaceAll("%2C", ",")}`;
}

/** The page loads again when its address is changed from outside, as by this. */
export function openSeason(id: number | undefined): void {
  clearTimeout(timer);
  location.hash = id === undefined ? "" : `season=${id}`;
}
