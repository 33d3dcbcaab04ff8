import { computed } from "@preact/signals";
import type { FieldPath } from "../../rules/level-problems.ts";
import { isSection } from "../model/definitions.ts";
import { type Finding, findingsOf } from "../model/findings.ts";
import { leaveFields } from "./fields.ts";
import { bundledLevels } from "./library.ts";
import { dismissDialog, notify } from "./messages.ts";
import { level, type Tab, view } from "./session.ts";

export const findings = computed(() => findingsOf(level.value, bundledLevels));
export const problems = computed(() => findings.value.filter(({ kind }) => kind === "problem"));

export function findingsAt(path: FieldPath | undefined): Finding[] {
  return findings.value.filter((finding) => JSON.stringify(finding.path) === JSON.stringify(path));
}

export function goToTab(tab: Tab, id?: string): void {
  const remark = leaveFields();
  // Undo means something else in a playtest, so no earlier remark on it may stay up.
  if (remark || tab === "playtest") notify(remark);
  const { selected } = view.value;
  view.value = { tab, selected: id === undefined ? selected : { ...selected, [tab]: id } };
}

/** Opens the finding's tab and definition, and brings its field into view. */
export function goToFinding({ path }: Finding): void {
  const [section, id] = path;
  if (isSection(section)) goToTab(section, id?.toString());
  else goToTab("map");
  revealField(() => document.querySelector(`[data-path="${CSS.escape(JSON.stringify(path))}"]`));
}

/** Closes the dialog, and once the page is drawn, scrolls to the element's field and gives it the focus. */
export function revealField(find: () => Element | null): void {
  dismissDialog();
  requestAnimationFrame(() => {
    const element = find();
    const field = element?.closest(".field") ?? element;
    field?.scrollIntoView({ block: "center" });
    field?.querySelector<HTMLElement>("input, select, textarea, .fix")?.focus({ preventScroll: true });
  });
}
