#!/usr/bin/env node
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { Project, type ProjectOptions } from "@decisions/engine";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { version } from "../package.json";
import { createServer } from "./server.ts";

const HELP = `Usage: decisions-mcp [-C DIR] [--source PATH]…

A read-only MCP server on stdio, with the tools search, get, for, brief and check.
It reads the log afresh for every call.
`;

async function main(): Promise<unknown> {
  const { values } = parseArgs({
    options: {
      C: { type: "string", short: "C", default: "." },
      source: { type: "string", multiple: true },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "V" },
    },
  });
  if (values.help || values.version) return process.stdout.write(values.help ? HELP : `${version}\n`);
  const open = (options: ProjectOptions): Project =>
    new Project(resolve(values.C), { ...options, sources: values.source });
  return createServer(open, version).connect(new StdioServerTransport());
}

main().catch((error: Error) => {
  process.stderr.write(`decisions-mcp: ${error.message}\n`);
  process.exitCode = 2;
});
