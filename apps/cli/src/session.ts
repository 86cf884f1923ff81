// What every command shares: the common options, the project that they name, and how a result is shown.
import { join, relative, resolve } from "node:path";
import { styleText } from "node:util";
import { Project } from "@decisions/engine";
import { projectOfRange } from "@decisions/engine/internal";
import { type Style, writtenAsText } from "@decisions/reporters";
import { safeJsonInPieces } from "@decisions/reporters/internal";
import type { Written } from "@decisions/schema";
import type { Command } from "commander";
import { repeated } from "./options.ts";
import { complain, print, showProgress, terminalAt } from "./output.ts";

interface CommonOptions {
  json?: boolean;
  source?: string[];
  C?: string;
}

export function withCommonOptions(command: Command): Command {
  for (const each of command.commands) withCommonOptions(each);
  return command
    .optionsGroup("Common options:")
    .option("--json", "print JSON")
    .option("--source <path>", "read this file or folder as the log (repeatable)", repeated)
    .option("-C <dir>", "run as if started in this folder");
}

export class Session {
  readonly json: boolean;
  readonly project: Project;
  readonly style: Style;

  constructor(command: Command) {
    const cwd = process.cwd();
    const { json = false, source, C = "." } = command.optsWithGlobals<CommonOptions>();
    this.json = json;
    const project = new Project(resolve(cwd, C), { sources: source, onWarning: complain, onProgress: showProgress });
    this.project = projectOfRange(project, command.opts());
    const { root } = this.project.repository;
    const hasColors = terminalAt(1)?.hasColors();
    this.style = {
      paint: (ink, text) => (hasColors ? styleText(ink, text) : text),
      path: (file) => (root === cwd ? file : relative(cwd, join(root, file))),
    };
  }

  show(result: object, asText: (style: Style) => string): void {
    for (const piece of this.json ? safeJsonInPieces(result) : [asText(this.style)]) print(piece);
  }

  async showWrite(write: Promise<Written>): Promise<void> {
    const written = await write;
    this.show(written, (style) => writtenAsText(written, style));
  }
}
