import { parse } from "node:path";
import { execaSync } from "execa";

export interface Exit {
  /** Undefined where git did not start, or was stopped. */
  code: number | undefined;
  stdout: Buffer;
  /** What git said on stderr, or else why it could say nothing. */
  complaint: string;
}

const MOST_OUTPUT = 2 ** 30;

/** Windows looks for a program in the folder that it is to start in, where a repository could have put its own. */
const FOLDER_OF_NO_REPOSITORY = parse(process.execPath).root;

const asBuffer = (bytes: Uint8Array = new Uint8Array()): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export function runGit(folder: string, args: readonly string[], env: NodeJS.ProcessEnv, input: string): Exit {
  const { exitCode, stdout, stderr, originalMessage, signal } = execaSync("git", ["-C", folder, ...args], {
    cwd: FOLDER_OF_NO_REPOSITORY,
    env,
    extendEnv: false,
    input,
    encoding: "buffer",
    maxBuffer: MOST_OUTPUT,
    reject: false,
    stripFinalNewline: false,
    verbose: "none",
  });
  const complaint = asBuffer(stderr).toString().trim() || originalMessage || signal || "";
  return { code: exitCode, stdout: asBuffer(stdout), complaint };
}

/** Hands the terminal to an editor's command, which may have options, and gives whether it ended well. */
export function runEditor(editor: string, path: string): boolean {
  const quoted = process.platform === "win32" ? '"%DECISIONS_FILE%"' : '"$DECISIONS_FILE"';
  return !execaSync(`${editor} ${quoted}`, {
    shell: true,
    stdio: "inherit",
    env: { DECISIONS_FILE: path },
    reject: false,
  }).failed;
}
