import { type FileEdit, type FileReader, Refusal } from "@decisions/schema";
import { parseJson, restyled } from "../json.ts";
import { textOf } from "../plan.ts";

const COMMAND = 'PATH="$CLAUDE_PROJECT_DIR/node_modules/.bin:$PATH" decisions hook claude';
const EVENTS = { SessionStart: {}, PreToolUse: { matcher: "Edit|MultiEdit|NotebookEdit|Write" } };

/** Adds the hooks to Claude Code's project settings, beside any that are there. */
export function withAgentHooks(files: FileReader, file: string): FileEdit[] {
  const before = textOf(files, file);
  const settings = parseJson<{ hooks?: Record<string, unknown> }>(before ?? "{}", file);
  const missing = Object.entries(EVENTS).flatMap(([event, filter]) => {
    const groups = settings.hooks?.[event] ?? [];
    if (!Array.isArray(groups)) throw new Refusal(`${file}: "hooks.${event}" is no list. Correct it first.`);
    if (JSON.stringify(groups).includes("decisions hook claude")) return [];
    return [[event, [...groups, { ...filter, hooks: [{ type: "command", command: COMMAND }] }]]];
  });
  const hooks = { ...settings.hooks, ...Object.fromEntries(missing) };
  return missing.length === 0 ? [] : [{ file, before, after: restyled({ ...settings, hooks }, before) }];
}
