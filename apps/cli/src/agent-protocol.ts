// The hook protocol that Claude Code, Codex and Gemini CLI share. An answer only adds context: it never allows or denies.
import type { AgentContext, AgentEvent } from "@decisions/engine/internal";
import { Refusal } from "@decisions/schema";

export interface HookInput {
  hook_event_name?: unknown;
  tool_name?: unknown;
  session_id?: unknown;
  agent_id?: unknown;
  cwd?: unknown;
  prompt?: unknown;
  tool_input?: { file_path?: unknown; notebook_path?: unknown; command?: unknown } | null;
}

/** A longer command is a script, and not the reading of a file. */
const MOST_WORDS = 100;

const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+?)\r?$/gm;
const SHELL_WORD = /"([^"]*)"|'([^']*)'|[^\s"'|&;<>()]+/g;

const EDITING_TOOL = /edit|write|patch|replace/i;

const textOrNone = (value: unknown): string | undefined =>
  typeof value === "string" && value !== "" ? value : undefined;

export function parseHookInput(stdin: string): HookInput {
  try {
    return { ...JSON.parse(stdin) };
  } catch {
    throw new Refusal("Standard input is not the JSON of an agent's hook.");
  }
}

/** Codex has no tool that reads a file: it runs a shell command, and its edits come as the text of a patch. */
function touchedBy({ file_path, notebook_path, command }: NonNullable<HookInput["tool_input"]>): {
  paths: string[];
  words: string[];
} {
  const file = textOrNone(file_path) ?? textOrNone(notebook_path);
  if (file) return { paths: [file], words: [] };
  const line = [command].flat().filter(textOrNone).join("\n");
  const paths = [...line.matchAll(PATCHED_FILE)].flatMap(([, path]) => path ?? []);
  if (paths.length > 0) return { paths, words: [] };
  const words = [...line.matchAll(SHELL_WORD)].map(([bare, double, single]) => double ?? single ?? bare);
  return { paths, words: words.slice(0, MOST_WORDS) };
}

/** Undefined for an event that has no place for context. */
export function eventOf(input: HookInput, cwd: string): AgentEvent | undefined {
  const who = { cwd, session: textOrNone(input.session_id), agent: textOrNone(input.agent_id) };
  switch (input.hook_event_name) {
    case "SessionStart":
      return { ...who, kind: "session-start" };
    case "SubagentStart":
      return { ...who, kind: "subagent-start" };
    case "UserPromptSubmit":
    case "BeforeAgent":
      return { ...who, kind: "prompt", prompt: textOrNone(input.prompt) ?? "" };
    case "PreToolUse":
      return { ...who, kind: "tool", ...touchedBy(input.tool_input ?? {}) };
    case "PostToolUse":
    case "AfterTool":
      return {
        ...who,
        kind: "tool",
        ...touchedBy(input.tool_input ?? {}),
        hasEdited: EDITING_TOOL.test(String(input.tool_name)),
      };
    default:
      return undefined;
  }
}

export const answerOf = ({ hook_event_name }: HookInput, { text, trouble }: AgentContext): object => ({
  hookSpecificOutput: { hookEventName: hook_event_name, additionalContext: text },
  ...(trouble && { systemMessage: trouble }),
});
