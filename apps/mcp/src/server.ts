import * as engine from "@decisions/engine";
import { projectOfRange } from "@decisions/engine/internal";
import { safeLine } from "@decisions/reporters/internal";
import { CHECKS, type Results } from "@decisions/schema";
import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { Call, type OpenProject } from "./call.ts";

const INSTRUCTIONS = `This repository keeps a decision log. Call \`brief\` when a task starts, \`for\` before changing a file, and \`search\` before deciding something that may have been decided. A superseded record is answered by its live successor.`;

const annotations = { readOnlyHint: true, openWorldHint: false };
const at = z.string().optional().describe("Answer as of this commit");
const history = z.boolean().optional().describe("Give superseded records as they are. Only for what a rule used to be");
const paths = z.array(z.string()).describe("Files or folders, absolute or from the server's folder");

/** The server with its read-only tools. The SDK turns a refusal into an error result. */
export function createServer(openProject: OpenProject, version: string): McpServer {
  function found(ask: (project: engine.Project) => Results, none: string): CallToolResult {
    const call = new Call(openProject);
    const results = ask(call.project);
    return call.answer(results, engine.resultsAsText(results, none));
  }

  const server = new McpServer({ name: "decisions", version }, { instructions: INSTRUCTIONS });

  server.registerTool(
    "search",
    {
      description:
        "Find the current rule for a question, an identifier, a path or an issue number. `weak` means that the log may not cover it.",
      inputSchema: z.object({ query: z.string(), limit: z.number().int().min(1).max(50).optional(), history, at }),
      annotations,
    },
    ({ query, ...options }) => found((project) => engine.search(project, query, options), engine.NO_RESULT.search),
  );

  server.registerTool(
    "get",
    {
      description: "Read one record in full, by key, id, ADR number, title or file:line.",
      inputSchema: z.object({ ref: z.string(), history, at }),
      annotations,
    },
    ({ ref, ...options }) => found((project) => engine.get(project, ref, options), engine.NO_RESULT.get(ref)),
  );

  server.registerTool(
    "for",
    {
      description: "List the current rules that bear on some files, the surest first. Each says `why`.",
      inputSchema: z.object({ paths: paths.min(1), at }),
      annotations,
    },
    (input) => found((project) => engine.governing(project, input.paths, input), engine.NO_RESULT.for),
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
      const call = new Call(openProject);
      const brief = engine.brief(call.project, input);
      return call.answer(brief, brief.text);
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
      const call = new Call(openProject);
      const report = engine.check(projectOfRange(call.project, input), input);
      const text = [engine.reportAsText(report), ...engine.reasonsOf(report).map(safeLine)].join("\n");
      return { ...call.answer(report, text), isError: report.outcome === "could-not-check" };
    },
  );
  server.registerTool(
    "review",
    {
      description:
        "List the records that the code has left behind, and other signs that the log is no longer true. Each finding says what would settle it.",
      inputSchema: z.object({ at }),
      annotations,
    },
    (input) => {
      const call = new Call(openProject);
      const review = engine.review(call.project, input);
      return {
        ...call.answer(review, engine.reviewAsText(review, undefined, { inFull: true })),
        isError: review.couldNotCheck.length > 0,
      };
    },
  );
  return server;
}
