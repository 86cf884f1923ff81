import { parse } from "yaml";

/** Every scalar stays text, so `0010` is no number and a date no Date. Undefined where it is not YAML. */
export function parseYaml(source: string): unknown {
  try {
    return parse(source, { schema: "failsafe", logLevel: "error" });
  } catch {
    return undefined;
  }
}
