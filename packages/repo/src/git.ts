import { Refusal } from "@decisions/schema";
import { execute } from "./execa.lazy.ts";

/** Runs git at the top of one repository. Paths in its arguments are never patterns. */
export class Git {
  readonly top: string;

  constructor(top: string) {
    this.top = top;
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

  /** Undefined where git says no. For questions whose answer may be "there is none". */
  ask(...args: string[]): string | undefined {
    const { code, stdout, complaint } = this.run(args);
    if (/dubious ownership|not a git repository/.test(complaint))
      throw new Refusal(`git cannot use this repository: ${complaint}`);
    return code === 0 ? stdout.toString().trim() : undefined;
  }

  private run(args: readonly string[], input?: string): ReturnType<typeof execute> {
    const exit = execute("git", ["--literal-pathspecs", "-c", "log.showSignature=false", ...args], this.top, input);
    if (exit.code === undefined)
      throw new Refusal(`git could not be run (${exit.complaint}). Install git, and put it on the PATH.`);
    return exit;
  }
}
