import { CONFIG_FILE, type Config, DEFAULTS, SCHEMA_VERSION } from "@decisions/schema";
import { parseJson, restyled } from "./editing/json.ts";
import { type Plan, type State, textOf } from "./plan.ts";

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
