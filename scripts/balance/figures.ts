// Figures with their 95% ranges, and the tables that hold them.

const Z = 1.96;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] as number;
}

/** "+4 (1 to 7)". */
export function meanWithRange(values: readonly number[]): string {
  const middle = mean(values);
  const variance = mean(values.map((value) => (value - middle) ** 2));
  const error = Z * Math.sqrt(variance / Math.max(1, values.length - 1));
  const signed = (value: number): string => (value >= 0.5 ? "+" : "") + Math.round(value);
  return `${signed(middle)} (${signed(middle - error)} to ${signed(middle + error)})`;
}

/** Wins in 100, with Wilson's interval, which holds for few wins too: "12 (7–20)". */
export function winsWithRange(wins: number, games: number): string {
  const middle = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const error = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  const percent = (share: number): number => Math.round(100 * share);
  return `${percent(wins / games)} (${percent(middle - error)}–${percent(middle + error)})`;
}

/** One rate of winning over another: "2.1 (1.2–3.6)". */
export function ratioWithRange(wins: number, games: number, otherWins: number, otherGames: number): string {
  if (wins === 0 || otherWins === 0) return "too few wins to tell";
  const ratio = wins / games / (otherWins / otherGames);
  const spread = Math.exp(Z * Math.sqrt(1 / wins + 1 / otherWins));
  return `${ratio.toFixed(1)} (${(ratio / spread).toFixed(1)}–${(ratio * spread).toFixed(1)})`;
}

export function table(heading: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [heading, heading.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
