import type { Powerup } from "../game/powerups/index.ts";

/** How a kind of powerup is drawn. Its words are in text/powerups.ts. */
interface PowerupLook {
  /** A filled SVG path within −10…10 each way. */
  icon: string;
  /** Behind its icon in the shop. */
  color: string;
  /** On a text map: no letter of a player's, and no digit. */
  sign: string;
  /** The rows of a `Diagram` that shows it at work. */
  diagram: readonly string[];
}

export const POWERUP_LOOKS: Record<Powerup, PowerupLook> = {
  boom: {
    icon: star(6, 11, 6.35),
    color: "#ff8e00",
    sign: "*",
    diagram: ["y      y r! r! r r", "y:boom y r! r! r r", "y      y .  .  r r"],
  },
  freeze: {
    icon: "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0 -16 0Z",
    color: "#6fe3ff",
    sign: "@",
    diagram: ["y~       y y y r r", "y:freeze y y y r r", "y        y . . r r"],
  },
  drill: {
    icon: "M-8.5 -8.5h17v5h-6v12.5h-5v-12.5h-6Z",
    color: "#afacff",
    sign: "T",
    diagram: ["y       y y r   r r", "y:drill y y r3! r r", "y       y . .   r r"],
  },
  block: {
    icon: "M-9 -5.6l3.4 -3.4L0 -3.4l5.6 -5.6l3.4 3.4L3.4 0l5.6 5.6l-3.4 3.4L0 3.4l-5.6 5.6l-3.4 -3.4L-3.4 0Z",
    color: "#57bf67",
    sign: "X",
    diagram: ["y       y y   r r r", "y:block y y4! r r r", "y       y .   . r r"],
  },
  charge: {
    icon: "M2.5 -9.5h6l-11 19h-6Z",
    color: "#fc96cc",
    sign: "/",
    diagram: ["y        y r  r! r  r", "y:charge y r! r! r! r", "y        y .  .  .  r"],
  },
  burst: {
    icon: star(5, 11, 4.3, 1),
    color: "#b9fc85",
    sign: "^",
    diagram: ["y       y .! .! .! .!", "y:burst y .  .  .  .", "y       y .! .! .! .!"],
  },
  bolt: {
    icon: "M-6 -9.5h12v3.8h-3.6v11.4h3.6v3.8h-12v-3.8h3.6v-11.4h-3.6Z",
    color: "#fdd917",
    sign: "I",
    diagram: ["y      y .  r  r  r", "y:bolt y .! r! r! r!", "y      y .  .  r  r"],
  },
  nuke: {
    icon: star(8, 11.5, 5.2),
    color: "#ff6464",
    sign: "%",
    diagram: ["y      y r! r! r! r", "y:nuke y r! r! r! r", "y      y .! .! r! r"],
  },
};

function star(points: number, outer: number, inner: number, drop = 0): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const radius = index % 2 ? inner : outer;
    const angle = (index * Math.PI) / points;
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(drop - radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join("L")}Z`;
}
