// The look that every picture shares. It imports nothing, so that it also runs in a browser.

export const THEME = {
  background: "#14161f",
  panel: "#1e2230",
  line: "#343a50",
  text: "#f2f4fa",
  soft: "#c3cadd",
  muted: "#9aa3bd",
  accent: "#ffd24a",
  good: "#5ad68b",
  bad: "#ff6464",
  freeze: "#6fe3ff",
} as const;

/** The emoji font must come after the text fonts, or digits vanish. */
export const FONT_FAMILIES = [
  "Inter",
  '"DejaVu Sans"',
  '"Twemoji Mozilla"',
  ...["Bengali", "Devanagari", "Tamil", "Thai"].map((script) => `"Noto Sans ${script}"`),
];

export function font(size: number, weight: "regular" | "bold", families: string): string {
  return `${weight === "bold" ? 700 : 400} ${size}px ${families}`;
}
