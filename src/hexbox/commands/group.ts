import type { Group } from "../../commands/plumbing/command.ts";

export const HEXBOX: Group = { name: "hexbox", description: "HEX-BOX, a small tactics game on hexes" };
