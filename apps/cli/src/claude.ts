// Claude Code's hook protocol. The answer only adds context: it never allows, denies or blocks.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { brief, fileBrief, orientation, type Project } from "@decisions/engine";
import { attempt, Refusal } from "@decisions/schema";

/** Claude Code cuts context at 10,000 characters. */
const MOST_CHARS = 9_500;

interface HookInput {
  hook_event_name?: string;
  cwd?: string;
  prompt?: string;
  tool_input?: { file_path?: string; notebook_path?: string };
}

type Open = (cwd: string) => Project;

function parseInput(text: string): HookInput {
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw new Refusal("Standard input is not the JSON of a Claude Code hook.");
  }
}

const existingFolder = (path: string): string =>
  existsSync(dirname(path)) ? dirname(path) : existingFolder(dirname(path));

/** A package of a monorepo may keep a log of its own, beside the one that the session started in. */
function rulesFor(file: string, here: Project, open: Open): string {
  if (!here.repository.holds(here.repository.fromCwd(file))) return "";
  const nearest = open(existingFolder(file));
  const isOwnLog = nearest.repository.root !== here.repository.root && nearest.repository.top === here.repository.top;
  const projects = isOwnLog ? [nearest, ...(here.load().isMissing ? [] : [here])] : [here];
  return projects
    .flatMap((project) => {
      const where = isOwnLog ? `From the log of ${project.repository.prefix.slice(0, 200) || "."}/\n` : "";
      const { text } = fileBrief(project, [file], { maxChars: MOST_CHARS / projects.length });
      return text === "" ? [] : where + text;
    })
    .join("\n");
}

function contextFor(
  { hook_event_name: event, cwd = process.cwd(), prompt, tool_input: tool }: HookInput,
  open: Open,
): string {
  const file = tool?.file_path ?? tool?.notebook_path;
  if (file) return rulesFor(resolve(cwd, file), open(cwd), open);
  if (event === "UserPromptSubmit") return brief(open(cwd), { task: prompt, maxChars: MOST_CHARS }).text;
  if (event !== "SessionStart") return "";
  const { map, brief: rules } = orientation(open(cwd), "", MOST_CHARS);
  return `${map}\n${rules}`.trimStart();
}

/** Undefined where there is nothing to say. */
export function answerClaude(stdin: string, open: Open): object | undefined {
  const input = parseInput(stdin);
  const context = attempt(() => contextFor(input, open));
  const failure =
    context instanceof Refusal &&
    `The decision log could not be read, so its rules are not shown. ${context.message}`.slice(0, MOST_CHARS);
  if (context === "") return undefined;
  return {
    hookSpecificOutput: { hookEventName: input.hook_event_name, additionalContext: failure || context },
    ...(failure && { systemMessage: failure }),
  };
}
