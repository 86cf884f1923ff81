import { setTimeout } from "node:timers/promises";
import lockfile from "proper-lockfile";

/** A lock this old was left by a process that died. */
const STALE_MS = 8_000;
const PATIENCE_MS = 20_000;
const RETRY_MS = 100;

type Release = () => Promise<void>;

function ignoreSignal(): void {}

/** Waits for another holder, but not for a disk that is full or read-only. */
export async function acquireLock(path: string): Promise<Release> {
  // Node reports a file over `ulimit -f` as an error. Left alone, the lock's exit handler makes that signal fatal.
  process.off("SIGXFSZ", ignoreSignal).on("SIGXFSZ", ignoreSignal);
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      // Each write checks that its file is as planned, so a lock lost during long work is no danger.
      return await lockfile.lock(path, { lockfilePath: path, realpath: false, stale: STALE_MS, onCompromised() {} });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED" || performance.now() > giveUpAt) throw error;
    }
    await setTimeout(RETRY_MS * (1 + Math.random()));
  }
}
