// One file runs them all, since starting a browser costs more than most of its tests.
import "./browser/accessibility.ts";
import "./browser/editing.ts";
import "./browser/keeping-work.ts";
import "./browser/levels.ts";
import "./browser/painting.ts";
import "./browser/playing.ts";
import "./browser/round-trip.ts";
import "./browser/truthfulness.ts";
import "./browser/two-tabs.ts";
import { afterAll } from "vitest";
import { closeBrowser } from "./open.ts";

afterAll(closeBrowser);
