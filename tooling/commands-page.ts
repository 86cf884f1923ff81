// docs/commands.md, from the commands' own help.
import { HELP } from "../apps/ci/src/arguments.ts";
import { createProgram } from "../apps/cli/src/program.ts";

const INTRODUCTION = `<!-- Generated from the commands' help. Change a command, and run \`npm run generate\`. -->

# Commands

Every command works from any subfolder. Paths in arguments start at the current folder, and paths in JSON at
[the root](reading.md#which-files). Results go to stdout, and trouble to stderr.

| On every command | Does |
| --- | --- |
| \`--json\` | Prints JSON that [a published schema](../packages/schema/README.md) describes |
| \`--source PATH\` | Reads this file or folder in place of \`sources\`. Repeatable. If that leaves out part of the log, the catalog is left alone. |
| \`-C DIR\` | Runs as if started there |

| Exit | Means |
| --- | --- |
| 0 | Fine |
| 1 | A check found an error, \`get\` found no record, or \`eval\` failed. An error outranks what could not be checked. |
| 2 | Something could not be checked, or the command refused, was used wrongly or crashed |
`;

const section = (name: string, help: string): string => `## ${name}\n\n\`\`\`text\n${help.trimEnd()}\n\`\`\`\n`;

export async function commandsPage(): Promise<string> {
  const { commands } = await createProgram();
  const sections = commands.map((command) => {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text), getOutHelpWidth: () => 110 }).outputHelp();
    return section(command.name(), help.replace(/^Common options:\n(?: .*\n)+\n?/m, ""));
  });
  return [INTRODUCTION, ...sections, section("decisions-ci", HELP)].join("\n");
}
