// Options and value parsers that several commands have.
import { type Command, InvalidArgumentError, Option } from "commander";

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Repeatable, and split at commas, but not at those of a glob's `{a,b}`. */
export const listed = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value
    .split(/,(?![^{}]*\})/)
    .map((each) => each.trim())
    .filter(Boolean),
];

export function listedFrom<Choice extends string>(choices: readonly Choice[]) {
  return (value: string, earlier: Choice[] = []): Choice[] => {
    const values = listed(value.toLowerCase()) as Choice[];
    if (values.length === 0 || values.some((each) => !choices.includes(each))) {
      throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
    }
    return [...earlier, ...values];
  };
}

export function count(value: string): number {
  if (!/^[1-9]\d{0,14}$/.test(value)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(value);
}

export const atOption = (): Option => new Option("--at <ref>", "answer as of this commit");
export const historyOption = (): Option =>
  new Option("--history", "give superseded records as they are, and closed ledger entries");
export const dryRunOption = (): Option => new Option("--dry-run", "print the diff, and write nothing");

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  decisions ${line}`).join("\n")}`;

export interface ForgeOptions {
  forgeUrl?: string;
  forge?: string;
  repo?: string;
}

export const withForgeOptions = (command: Command): Command =>
  command
    .option("--forge-url <url>", "the forge's address (or DECISIONS_FORGE_URL); by default, from the git remote")
    .option("--forge <kind>", "github, gitea or forgejo (or DECISIONS_FORGE)")
    .option("--repo <owner/name>", "the repository (or DECISIONS_REPO)")
    .addHelpText("after", "\nA private repository needs a token in DECISIONS_TOKEN.");
