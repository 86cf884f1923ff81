import { join } from "node:path";
import * as engine from "@decisions/engine";
import { runEditor } from "@decisions/repo/internal";
import { shellWord } from "@decisions/schema/internal";
import type { Command } from "commander";
import { dryRunOption, examples, repeated } from "../options.ts";
import { complain, terminalAt } from "../output.ts";
import { Session } from "../session.ts";

interface Options {
  supersedes?: string[];
  key?: string;
  file?: string;
  dryRun?: boolean;
}

export function startDraft(program: Command): void {
  program
    .command("new")
    .summary("start a proposal, and open it in your editor")
    .description("start a proposal from the folder's template, and on a terminal open it in $VISUAL or $EDITOR")
    .argument("<title...>")
    .option("--supersedes <ref>", "a record that it replaces once it is accepted (repeatable)", repeated)
    .option("--key <key>", "its topic, in a keyed log")
    .option("--file <folder>", "the folder of ADRs, where there are several")
    .addOption(dryRunOption())
    .addHelpText("after", examples("new Use SQLite --supersedes 4"))
    .action(async (words: string[], options: Options, command: Command) => {
      const session = new Session(command);
      const { dryRun, ...given } = options;
      const written = await engine.draft(session.project, { ...given, title: words.join(" ") }, { dryRun });
      const [record] = written.records;
      const next = record ? [`Once it is agreed, run \`decisions accept ${shellWord(record.id)}\`.`] : [];
      session.show(written, (style) => engine.writtenAsText({ ...written, notes: [...written.notes, ...next] }, style));
      const editor = process.env.VISUAL || process.env.EDITOR;
      if (!record || !editor || dryRun || session.json || !terminalAt(1) || !process.stdin.isTTY) return;
      if (!runEditor(editor, join(session.project.repository.root, record.file)))
        complain(`The editor "${editor}" failed. The proposal is saved.`);
    });
}
