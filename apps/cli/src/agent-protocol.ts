// The hook protocol that Claude Code, Codex and Gemini CLI share. An answer only adds context: it never allows or denies.

import { resolve } from "node:path";
import type { AgentContext, AgentEvent } from "@decisions/engine/internal";
import { isFileAt } from "@decisions/repo/internal";
import { Refusal } from "@decisions/schema";

export interface HookInput {
  hook_event_name?: unknown;
  tool_name?: unknown;
  session_id?: unknown;
  agent_id?: unknown;
  cwd?: unknown;
  prompt?: unknown;
  tool_input?: {
    file_path?: unknown;
    notebook_path?: unknown;
    command?: unknown;
    workdir?: unknown;
    dir_path?: unknown;
  } | null;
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

/** The files that a command's words name, each from the folder that any `cd` before it leads to. */
function filesInCommand(line: string, start: string): string[] {
  const words = [...line.matchAll(SHELL_WORD)]
    .slice(0, MOST_WORDS)
    .map(([bare, double, single]) => double ?? single ?? bare);
  let folder = start;
  return words.flatMap((word, at) => {
    if (words[at - 1] === "cd") folder = resolve(folder, word);
    // Claude Code's shell keeps its folder, and so the event already has the one that a `cd` led to.
    return [resolve(folder, word), resolve(start, word)].find(isFileAt) ?? [];
  });
}

/** Agents read many files through the shell. Codex's edits come as the text of a patch. */
function touchedBy(
  { file_path, notebook_path, command, workdir, dir_path }: NonNullable<HookInput["tool_input"]>,
  cwd: string,
): string[] {
  const file = textOrNone(file_path) ?? textOrNone(notebook_path);
  if (file) return [file];
  const line = [command].flat().filter(textOrNone).join("\n");
  const patched = [...line.matchAll(PATCHED_FILE)].flatMap(([, path]) => path ?? []);
  return patched.length > 0
    ? patched
    : filesInCommand(line, resolve(cwd, textOrNone(workdir) ?? textOrNone(dir_path) ?? "."));
}

/** Undefined for an event that has no place for context, and for a command that names no file. */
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
    case "PostToolUse":
    case "AfterTool": {
      const paths = touchedBy(input.tool_input ?? {}, cwd);
      const hasEdited = input.hook_event_name !== "PreToolUse" && EDITING_TOOL.test(String(input.tool_name));
      return paths.length > 0 ? { ...who, kind: "tool", paths, hasEdited } : undefined;
    }
    default:
      return undefined;
  }
}

export const answerOf = ({ hook_event_name }: HookInput, { text, trouble }: AgentContext): object => ({
  hookSpecificOutput: { hookEventName: hook_event_name, additionalContext: text },
  ...(trouble && { systemMessage: trouble }),
});
