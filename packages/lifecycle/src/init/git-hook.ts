import { type FileEdit, Refusal } from "@decisions/schema";

export interface GitHook {
  /** Relative to the root. */
  file: string;
  text: string | null;
  /** The script of this very command, as a last resort. Left out of a hook that is committed. */
  fallback?: string | undefined;
}

/** One word for a shell. */
export const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** Runs in a subshell, so it changes nothing for the rest of the hook, and holds under Husky's `sh -e`. */
function shim(marker: string, root: string, fallback: string | undefined): string {
  const lastResort = fallback
    ? `  command -v decisions >/dev/null || decisions() { node ${quoted(fallback)} "$@"; }\n`
    : "";
  return `${marker}
(
  PATH="$PWD/node_modules/.bin:$PATH"
${root ? `  cd ./${quoted(root)} && PATH="$PWD/node_modules/.bin:$PATH"\n` : ""}${lastResort}  verdict=0
  decisions hook pre-commit || verdict=$?
  # Node exits 1 too where the command cannot even load.
  if [ "$verdict" = 1 ] && decisions --version >/dev/null 2>&1; then exit 1; fi
  [ "$verdict" = 0 ] || echo "WARNING: the decision log was NOT CHECKED (exit $verdict). The commit goes ahead." >&2
) || exit 1
`;
}

/** Puts the shim at the top of the hook, since what is there may end the script. `root` is the log's path from the top. */
export function withShim({ file, text, fallback }: GitHook, root: string): FileEdit[] {
  const marker = `# Blocks a commit only where \`decisions\` finds an error${root ? ` in ${JSON.stringify(root)}` : ""}.`;
  if (text?.includes(marker)) return [];
  const [, shebang = "", rest = ""] = /^(#!.*\n?)?([\s\S]*)$/.exec(text ?? "#!/bin/sh\n") ?? [];
  if (shebang && !/\b(?:ba|da|k|z)?sh\b/.test(shebang)) {
    throw new Refusal(`${file} is no shell script, and is kept as it is. Call \`decisions hook pre-commit\` from it.`);
  }
  const after = `${shebang.replace(/(?<=.)$/, "\n")}${shim(marker, root, fallback)}${rest && `\n${rest}`}`;
  return [{ file, before: text, after, executable: true }];
}
