// docs/rules.md, from the rules themselves.
import { allRules } from "@decisions/engine";

const INTRODUCTION = `<!-- Generated from the rules' source. Change a rule, and run \`npm run generate\`. -->

# Rules

\`decisions check\` judges the working tree, the index or a commit, and says which. It runs seven checks. Each ends as
**clean**, with **findings**, as **could-not-check**, which never counts as passed, or as **out-of-scope**, where it has
nothing to look at. With \`--base\` or \`--staged\`, the warnings that the base had already are only counted, and JSON
marks them \`old\`.

Each rule belongs to one check, and has a level that [the config](config.md) or \`--rule ID=LEVEL\` can change. Only an
error fails a check. Every example here runs as a test, with the given files as the merge base.
`;

type Files = Record<string, string | null>;

const listed = (heading: string, files: Files | undefined): string[] =>
  Object.entries(files ?? {}).map(([path, text]) =>
    text === null
      ? `${heading} \`${path}\` deleted.\n`
      : `${heading} \`${path}\`:\n\n\`\`\`\`${path.split(".").pop()}\n${text.trimEnd()}\n\`\`\`\`\n`,
  );

export function rulesPage(): string {
  const rows = allRules.map(({ id, check, level }) => `| [\`${id}\`](#${id}) | ${check} | ${level} |\n`);
  const sections = allRules.flatMap(({ id, summary, example: files }) => {
    if (!files) throw new Error(`The rule ${id} needs an example.`);
    const { given, meanwhile, failing, passing } = files;
    const side = (verb: string, files: Files): string[] =>
      Object.keys(files).length > 0 ? listed(`**${verb}** with`, files) : [`**${verb}** with nothing more.\n`];
    const example = [
      ...listed("Given", given),
      ...listed("Meanwhile the base gains", meanwhile),
      ...side("Fires", failing),
      ...side("Passes", passing),
    ];
    return [`## ${id}\n`, `${summary}\n`, "<details><summary>Example</summary>\n", ...example, "</details>\n"];
  });
  return [INTRODUCTION, `| Rule | Check | Level |\n| --- | --- | --- |\n${rows.join("")}`, ...sections].join("\n");
}
