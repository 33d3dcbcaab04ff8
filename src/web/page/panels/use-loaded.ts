import { useEffect, useState } from "preact/hooks";
import type { Text } from "../../../language/text.ts";
import { connection } from "../state/connection.ts";
import { explainError } from "../state/season.ts";

interface Loaded<Value> {
  value?: Value;
  error?: Text;
}

/** What `load` gave last. It loads again when a key changes, or a lost connection is back. */
export function useLoaded<Value>(load: () => Promise<Value>, keys: unknown[]): Loaded<Value> {
  const [result, setResult] = useState<Loaded<Value>>({});
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setResult({ value }),
      (error: unknown) => current && setResult(({ value }) => ({ value, error: explainError(error) })),
    );
    return () => {
      current = false;
    };
  }, [...keys, connection.value.state]);
  return result;
}
