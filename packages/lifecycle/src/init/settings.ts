// Edits to JSON settings that a person also edits.
import { CONFIG_FILE, type Config, DEFAULTS, Refusal, SCHEMA_VERSION } from "@decisions/schema";
import { type Plan, type State, textOf } from "../plan.ts";

export function parseJson<Value>(text: string, file: string): Value {
  try {
    const value = JSON.parse(text.replace(/^\uFEFF/, ""));
    if (typeof value !== "object" || value === null || Array.isArray(value)) throw new Error("it holds no object");
    return value;
  } catch (error) {
    throw new Refusal(`${file} cannot be read as JSON: ${(error as Error).message}`);
  }
}

/** A value as JSON, with the BOM, indent and line ends of the text that it replaces. */
export function restyled(value: unknown, like: string | null): string {
  const text = `${JSON.stringify(value, null, /^[ \t]+(?=")/m.exec(like ?? "")?.[0] ?? 2)}\n`;
  return (like?.startsWith("\uFEFF") ? "\uFEFF" : "") + (like?.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
}

const roundUp = (lines: number, step: number): number => (Math.floor(lines / step) + 1) * step;

/** The default, or the next round figure above a log that is already larger. */
export const firstBudget = (lines: number): number =>
  lines <= DEFAULTS.budget ? DEFAULTS.budget : roundUp(lines, 500);

/** Lowers the budget to the next hundred above the log's size and a tenth. It never raises it. */
export function ratchet({ config, files }: State, lines: number): Plan {
  const [old, budget] = [config.budget ?? DEFAULTS.budget, roundUp(lines * 1.1, 100)];
  if (budget >= old)
    return { edits: [], ids: [], notes: [`The budget stays at ${old} lines. The log holds ${lines}.`] };
  const before = textOf(files, CONFIG_FILE);
  const after =
    before !== null && config.budget !== undefined
      ? before.replace(/("budget"\s*:\s*)[\d.e+]+/, `$1${budget}`)
      : restyled({ schemaVersion: SCHEMA_VERSION, ...parseJson<Config>(before ?? "{}", CONFIG_FILE), budget }, before);
  const notes = [`Lowered the budget from ${old} to ${budget} lines. The log holds ${lines}.`];
  return { edits: [{ file: CONFIG_FILE, before, after }], ids: [], notes };
}
