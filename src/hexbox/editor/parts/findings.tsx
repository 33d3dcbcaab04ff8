import type { JSX } from "preact";
import { capitalize } from "../../../text/format.ts";
import type { FieldPath } from "../../rules/level-problems.ts";
import { isSection, nameOf } from "../model/definitions.ts";
import type { Finding } from "../model/findings.ts";
import { question } from "../state/messages.ts";
import { findings, goTo, level } from "../state/session.ts";

export function findingsAt(path: FieldPath | undefined): Finding[] {
  return findings.value.filter((finding) => JSON.stringify(finding.path) === JSON.stringify(path));
}

export function Remarks({ of }: { of: readonly Omit<Finding, "path">[] }): JSX.Element {
  return (
    <>
      {of.map(({ kind, text }) => (
        <p key={text} class={`remark ${kind}`} role={kind === "problem" ? "alert" : undefined}>
          {text}
        </p>
      ))}
    </>
  );
}

/** Marks a tab or a definition that has findings inside. */
export function FindingDot({ under }: { under: FieldPath }): JSX.Element | null {
  const inside = findings.value.find(({ path }) => under.every((key, index) => path[index] === key));
  return inside ? <span class={`dot ${inside.kind}`} title={inside.text} aria-hidden="true" /> : null;
}

/** Each leads to its field. */
export function FindingList({ findings: listed }: { findings: readonly Finding[] }): JSX.Element {
  return (
    <ul class="finding-list">
      {listed.map(({ kind, path, text }) => {
        const [section, key] = path;
        const id = key === undefined ? undefined : String(key);
        const tab = isSection(section) ? section : "map";
        const place = isSection(section) && id ? nameOf(level.value, section, id) : capitalize(tab);
        const follow = (): void => {
          question.value = undefined;
          goTo(tab, id);
        };
        return (
          <li key={`${path}${text}`}>
            <button type="button" onClick={follow}>
              <span class={`dot ${kind}`} />
              <strong>{place}</strong> <span>{text}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
