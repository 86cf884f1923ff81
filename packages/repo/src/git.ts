import { spawnSync } from "node:child_process";
import { Refusal } from "@decisions/schema";

interface Exit {
  code: number;
  stdout: Buffer;
  /** What git said on stderr. */
  complaint: string;
}

const MOST_OUTPUT = 2 ** 30;

/** Runs git at the top of one repository. Paths in its arguments are never patterns. */
export class Git {
  readonly top: string;
  private readonly answers: Map<string, Exit> | undefined;

  private readonly settings = ["--literal-pathspecs", "-c", "log.showSignature=false"];

  /** One that `remembers` puts each question to git once. */
  constructor(top: string, { remembers = false, isSubmodule = false } = {}) {
    this.top = top;
    // In a git hook, the environment names the outer repository.
    if (isSubmodule) this.settings.push("--git-dir=.git");
    this.answers = remembers ? new Map() : undefined;
  }

  /** Throws a `Refusal` with git's own words where it fails. */
  bytes(args: readonly string[], input?: string): Buffer {
    const { code, stdout, complaint } = this.run(args, input);
    if (code !== 0) throw new Refusal(`git ${args[0]} failed: ${complaint}`);
    return stdout;
  }

  text(...args: string[]): string {
    return this.bytes(args).toString();
  }

  /** The output of a command given `-z`. */
  fields(...args: string[]): string[] {
    return this.text(...args)
      .split("\0")
      .slice(0, -1);
  }

  /** Git's own folder. Each worktree has one. */
  folder(): string {
    return this.text("rev-parse", "--absolute-git-dir").trim();
  }

  /** Undefined where git says no. For questions whose answer may be "there is none". */
  ask(...args: string[]): string | undefined {
    const { code, stdout, complaint } = this.run(args);
    if (/dubious ownership|not a git repository/.test(complaint))
      throw new Refusal(`git cannot use this repository: ${complaint}`);
    return code === 0 ? stdout.toString().trim() : undefined;
  }

  private run(args: readonly string[], input?: string): Exit {
    if (!this.answers || input !== undefined) return this.spawn(args, input);
    const question = args.join("\0");
    const exit = this.answers.get(question) ?? this.spawn(args);
    this.answers.set(question, exit);
    return exit;
  }

  private spawn(args: readonly string[], input = ""): Exit {
    const { status, signal, stdout, stderr, error } = spawnSync("git", [...this.settings, ...args], {
      cwd: this.top,
      input,
      maxBuffer: MOST_OUTPUT,
      windowsHide: true,
    });
    if (status === null)
      throw new Refusal(`git could not be run (${error?.message ?? signal}). Install git, and put it on the PATH.`);
    return { code: status, stdout, complaint: stderr.toString().trim() };
  }
}
