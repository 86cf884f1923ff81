// What a hook tells a coding agent: in time, and each thing once.

import type { Decision } from "@decisions/parser";
import { Told } from "@decisions/repo/internal";
import { safeLine } from "@decisions/reporters/internal";
import { attempt, type Part, Refusal } from "@decisions/schema";
import { uniq } from "es-toolkit/array";
import type { faultsOfEdit } from "../checking/after-edit.ts";
import { Project, type ProjectOptions } from "../project.ts";
import { orientation } from "./answers.ts";
import { brief, fileBrief } from "./governing.ts";
import { openLogs } from "./open-logs.ts";

/** Clients cut a hook's context at 10,000 characters or bytes. Rules, faults and warnings share that. */
const MOST_FOR_RULES = 8_800;
const MOST_FOR_WARNINGS = 1_000;
/** A prompt gets its best matches. The whole log was in sight when the session started. */
const MOST_FOR_PROMPT = 2_500;

export type AgentEvent = { cwd: string; session?: string | undefined; agent?: string | undefined } & (
  | { kind: "session-start" | "subagent-start" }
  | { kind: "prompt"; prompt: string }
  /** `paths` were read or edited. */
  | { kind: "tool"; paths: readonly string[]; hasEdited?: boolean }
);

interface AgentOptions extends Pick<ProjectOptions, "sources"> {
  /** Given after an edit. It needs every rule's code, which a hook for a read should not load. */
  faultsOf?: typeof faultsOfEdit | undefined;
}

export interface AgentContext {
  /** For the model: the warnings, then the rules. Empty where there is nothing new to say. */
  text: string;
  /** The warnings alone, for the person. */
  trouble: string;
}

/** By its words and not its id, so that a rule which has changed is told again, and one seen from another folder is not. */
function wordsOf({ title, rule, status, forbids, constraints, amendedBy, updates }: Decision, part?: Part): string {
  const changes = [...amendedBy.map((amendment) => amendment.title), ...updates.map(({ text }) => text)];
  return JSON.stringify([title, part?.rule ?? rule, status, forbids, constraints, changes]);
}

function rulesOfFiles(project: Project, files: readonly string[], told: Told | undefined, room: number): string {
  const claimed = new Map<string, string[]>();
  const isNew = (record: Decision, parts: readonly Part[]): boolean => {
    const rules = parts.length > 0 ? parts.map((part) => wordsOf(record, part)) : [wordsOf(record)];
    const untold = rules.filter((words) => told?.claim(words) ?? true);
    claimed.set(record.id, untold);
    return untold.length > 0;
  };
  const { text, included, named } = fileBrief(project, files, { maxChars: room, inBytes: true, isNew });
  const said = new Set([...included, ...named]);
  for (const [id, rules] of claimed) if (!said.has(id)) for (const words of rules) told?.release(words);
  return text;
}

/** A fault is told each time, since it is there until the agent mends it. */
function afterTool(
  asked: Project,
  event: AgentEvent & { kind: "tool" },
  told: Told | undefined,
  { faultsOf }: AgentOptions,
): string {
  const project = asked.remembering();
  const files = event.paths.filter((path) => project.repository.holds(project.repository.fromCwd(path)));
  if (files.length === 0) return "";
  const paths = files.map((file) => project.repository.fromCwd(file));
  const faults = faultsOf?.(project, openLogs(project, { paths }).log, paths) ?? [];
  const opening = faults.length > 0 ? `This edit goes against the decision log:\n${faults.join("\n")}\n\n` : "";
  return opening + rulesOfFiles(project, files, told, MOST_FOR_RULES - Buffer.byteLength(opening));
}

function rulesFor(project: Project, event: AgentEvent, told: Told | undefined, options: AgentOptions): string {
  if (event.kind === "tool") return afterTool(project, event, told, options);
  if (event.kind === "prompt")
    return brief(project, { task: event.prompt, maxChars: MOST_FOR_PROMPT, inBytes: true }).text;
  const { map, brief: rules } = orientation(project, "", MOST_FOR_RULES);
  return `${map}\n${rules}`.trimStart();
}

/** A log that is damaged or cannot be read is part of the answer, since the agent would take silence for no rule. */
export function agentContext(event: AgentEvent, options: AgentOptions = {}): AgentContext {
  const warnings: string[] = [];
  let told: Told | undefined;
  const rules = attempt(() => {
    const project = new Project(event.cwd, {
      sources: options.sources,
      onWarning: (message) => warnings.push(message),
    });
    const { repository } = project;
    if (event.session && repository.isGit) told = new Told(repository, event.session, event.agent ?? "");
    if (event.kind === "session-start") told?.startAfresh();
    return rulesFor(project, event, told, options);
  });
  if (rules instanceof Refusal)
    warnings.push(`The decision log could not be read, so its rules are not shown. ${rules.message}`);
  const untold = uniq(warnings).filter((warning) => told?.claim(warning) ?? true);
  const trouble = Buffer.from(untold.map(safeLine).join("\n")).toString("utf8", 0, MOST_FOR_WARNINGS);
  return { text: [trouble, rules instanceof Refusal ? "" : rules].filter(Boolean).join("\n\n"), trouble };
}
