import type { JSX } from "preact";
import { capitalize } from "../../../language/english.ts";
import type { FieldPath } from "../../rules/level-problems.ts";
import { isSection, nameOf } from "../model/definitions.ts";
import type { Finding } from "../model/findings.ts";
import { isReadOnly } from "../state/lock.ts";
import { dismissDialog, notify } from "../state/messages.ts";
import { findings, goToFinding } from "../state/navigation.ts";
import { editLevel, level } from "../state/session.ts";

export function Remarks({ of }: { of: readonly Finding[] }): JSX.Element {
  return (
    <>
      {of.map(({ kind, path, text, fix }) => (
        <p
          key={text}
          class={`remark ${kind}`}
          role={kind === "problem" ? "alert" : undefined}
          data-path={JSON.stringify(path)}
        >
          <span>{text}</span>
          {fix && <FixButton fix={fix} />}
        </p>
      ))}
    </>
  );
}

function FixButton({ fix }: { fix: NonNullable<Finding["fix"]> }): JSX.Element {
  const apply = (): void => {
    dismissDialog();
    const refusal = editLevel(fix.apply);
    notify(refusal ? `That needs another ability, and a level ${refusal}.` : "Done. Undo reverses it.");
  };
  return (
    <button type="button" class="fix" disabled={isReadOnly} onClick={apply}>
      {fix.label}
    </button>
  );
}

/** Marks a tab or a definition that has findings inside. */
export function FindingDot({ under }: { under: FieldPath }): JSX.Element | null {
  const inside = findings.value.find(({ path }) => under.every((key, index) => path[index] === key));
  return inside ? <span class={`dot corner ${inside.kind}`} title={inside.text} aria-hidden="true" /> : null;
}

/** Each leads to its field. */
export function FindingList({ findings: listed }: { findings: readonly Finding[] }): JSX.Element {
  return (
    <ul class="finding-list">
      {listed.map((finding) => {
        const { kind, path, text, fix } = finding;
        const [section, id] = path;
        const isDefined = isSection(section) && Object.hasOwn(level.value[section], id ?? "");
        const place = isDefined
          ? nameOf(level.value, section, String(id))
          : isSection(section)
            ? capitalize(section)
            : "Map";
        return (
          <li key={`${path}${text}`}>
            <button type="button" class="finding" onClick={() => goToFinding(finding)}>
              <span class={`dot ${kind}`} />
              <strong>{place}</strong> <span>{text}</span>
            </button>
            {fix && <FixButton fix={fix} />}
          </li>
        );
      })}
    </ul>
  );
}
