// The settings that have a coding agent's client run `decisions hook`.

import { Refusal } from "@decisions/schema";
import { posix, seenFromFolder } from "@decisions/schema/internal";
import { parseJson, withValue } from "./json.ts";
import type { Setup } from "./setup.ts";
import { toolCommand } from "./tool-command.ts";

interface Client {
  name: string;
  settings: string;
  /** What a person must do before the hooks run, and where the MCP server is named. */
  needs: string;
  /** Each event, with the tools that it is for. Hooks run after a tool, where no failure of theirs can deny it. */
  events: Record<string, string | undefined>;
  /** A word for the shell that gives the folder it started in, where it reads its settings from there alone. */
  startFolder?: string;
}

export const AGENT_CLIENTS = {
  claude: {
    name: "Claude Code",
    settings: ".claude/settings.json",
    needs:
      "Start it at the top of the repository, since it loads no hooks in a subfolder. For MCP, name decisions-mcp in .mcp.json.",
    events: {
      SessionStart: undefined,
      SubagentStart: undefined,
      PostToolUse: "Read|Edit|MultiEdit|NotebookEdit|Write|Bash",
    },
    startFolder: '"$CLAUDE_PROJECT_DIR"',
  },
  codex: {
    name: "Codex",
    settings: ".codex/hooks.json",
    needs:
      "Trust the project and each hook once, in an interactive session: until then it runs none, and `codex exec` does not say so. For MCP, name decisions-mcp under [mcp_servers.decisions] in config.toml.",
    events: { SessionStart: undefined, SubagentStart: undefined, PostToolUse: "Bash|apply_patch" },
  },
  gemini: {
    name: "Gemini CLI",
    settings: ".gemini/settings.json",
    needs:
      "Trust the folder, and start it at the top of the repository. For MCP, name decisions-mcp under mcpServers in .gemini/settings.json.",
    events: { SessionStart: undefined, AfterTool: "read_file|write_file|replace|run_shell_command" },
    startFolder: '"$PWD"',
  },
} satisfies Record<string, Client>;

export type AgentClient = keyof typeof AGENT_CLIENTS;

const TOP_BY_GIT = '"$(git rev-parse --show-toplevel 2>/dev/null)"';

function addToSettings(setup: Setup, file: string, client: AgentClient, command: string): void {
  const before = setup.text(file);
  const { hooks = {} } = parseJson<{ hooks?: Record<string, unknown> }>(before ?? "{}", file);
  if (typeof hooks !== "object" || hooks === null || Array.isArray(hooks))
    throw new Refusal(`${file}: "hooks" is no object. Correct it first.`);
  let text = before;
  for (const [event, matcher] of Object.entries<string | undefined>(AGENT_CLIENTS[client].events)) {
    const { [event]: groups = [] } = hooks;
    if (!Array.isArray(groups)) throw new Refusal(`${file}: "hooks.${event}" is no list. Correct it first.`);
    if (JSON.stringify(groups).includes(`decisions hook ${client}`)) continue;
    text = withValue(text, ["hooks", event, -1], { matcher, hooks: [{ type: "command", command }] });
  }
  if (text === null || text === before) return;
  setup.write(file, text);
  setup.notes.push(`${AGENT_CLIENTS[client].name}: ${AGENT_CLIENTS[client].needs}`);
}

/** Adds the hooks beside any that are there. A package gets them too, since a session may start in it. */
export function addAgentHooks(setup: Setup, client: AgentClient, packages: readonly string[]): void {
  const { settings, startFolder }: Client = AGENT_CLIENTS[client];
  for (const folder of new Set(startFolder ? ["", setup.root] : [""])) {
    const wayUp = folder === "" ? "" : `/${seenFromFolder(folder, ".")}`;
    const top = startFolder ? startFolder + wayUp : TOP_BY_GIT;
    addToSettings(
      setup,
      posix.join(folder, settings),
      client,
      `${toolCommand(`hook ${client}`, { top, packages })}; exit 0`,
    );
  }
}
