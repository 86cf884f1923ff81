import * as engine from "@decisions/engine";
import { CHECKS, type Results } from "@decisions/schema";
import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";

const INSTRUCTIONS = `This repository keeps a decision log. Call \`brief\` when a task starts, \`for\` before changing a file, and \`search\` before deciding something that may have been decided. A superseded record is answered by its live successor.`;

const annotations = { readOnlyHint: true, openWorldHint: false };
const at = z.string().optional().describe("Answer as of this commit");
const history = z.boolean().optional().describe("Give superseded records as they are. Only for what a rule used to be");
const paths = z.array(z.string()).describe("Files or folders, absolute or from the server's folder");

/** `openProject` is called for each request, so no answer is ever stale. The SDK turns a refusal into an error result. */
export function createServer(
  openProject: (options: engine.ProjectOptions) => engine.Project,
  version: string,
): McpServer {
  // Each call runs to its end before the next starts, so these are always the current call's.
  let warnings: string[] = [];
  const open = (): engine.Project => {
    warnings = [];
    return openProject({ onWarning: (message) => warnings.push(engine.safeLine(message)) });
  };
  const answer = (result: object, text: string): CallToolResult => ({
    content: [...warnings, text].map((each) => ({ type: "text", text: each })),
    structuredContent: { ...result },
  });
  const found = (results: Results, none: string): CallToolResult =>
    answer(results, engine.resultsAsText(results, none));

  const server = new McpServer({ name: "decisions", version }, { instructions: INSTRUCTIONS });

  server.registerTool(
    "search",
    {
      description:
        "Find the current rule for a question, an identifier, a path or an issue number. `weak` means that the log may not cover it.",
      inputSchema: z.object({ query: z.string(), limit: z.number().int().min(1).max(50).optional(), history, at }),
      annotations,
    },
    ({ query, ...options }) => found(engine.search(open(), query, options), "No record has any of these words."),
  );

  server.registerTool(
    "get",
    {
      description: "Read one record in full, by key, id, ADR number, title or file:line.",
      inputSchema: z.object({ ref: z.string(), history, at }),
      annotations,
    },
    ({ ref, ...options }) => found(engine.get(open(), ref, options), `No record is named "${ref}".`),
  );

  server.registerTool(
    "for",
    {
      description: "List the current rules that govern some files, the most specific first.",
      inputSchema: z.object({ paths: paths.min(1), at }),
      annotations,
    },
    (input) => found(engine.governing(open(), input.paths, input), "No current record names these files."),
  );

  server.registerTool(
    "brief",
    {
      description: "Get the rules that bear on a task, within a number of characters.",
      inputSchema: z.object({
        task: z.string().optional(),
        paths: paths.optional(),
        maxChars: z.number().int().min(1).optional(),
        at,
      }),
      annotations,
    },
    (input) => {
      const brief = engine.brief(open(), input);
      return answer(brief, brief.text);
    },
  );

  server.registerTool(
    "check",
    {
      description:
        "Check that the log is sound, and with `base` that no record was removed or rewritten since that ref.",
      inputSchema: z.object({ base: z.string().optional(), only: z.array(z.enum(CHECKS)).min(1).optional() }),
      annotations,
    },
    (input) => {
      const report = engine.check(open(), input);
      const text = [engine.reportAsText(report), ...engine.reasonsOf(report).map(engine.safeLine)].join("\n");
      return { ...answer(report, text), isError: report.outcome === "could-not-check" };
    },
  );
  return server;
}
