import { execaSync } from "execa";

export interface Exit {
  /** Undefined where the program did not start, or was stopped. */
  code: number | undefined;
  stdout: Buffer;
  /** What it said on stderr, or why it did not run. */
  complaint: string;
}

export function execute(program: string, args: readonly string[], cwd: string, input?: string): Exit {
  const options = { cwd, encoding: "buffer", reject: false, stripFinalNewline: false, maxBuffer: 2 ** 30 } as const;
  const { exitCode, stdout, stderr, originalMessage } = execaSync(program, args, { ...options, input: input ?? "" });
  const view = (bytes: Uint8Array = new Uint8Array()): Buffer =>
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return { code: exitCode, stdout: view(stdout), complaint: view(stderr).toString().trim() || (originalMessage ?? "") };
}
