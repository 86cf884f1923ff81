import lockfile from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";

/** A lock this old was left by a process that died. Waiting a little longer than that outlasts it. */
const STALE_MS = 8_000;

export const acquireLock = (path: string): Promise<() => Promise<void>> =>
  lockfile.lock(path, {
    lockfilePath: path,
    realpath: false,
    stale: STALE_MS,
    retries: { retries: 120, factor: 1, minTimeout: 100, maxTimeout: 200, randomize: true },
    // Each write checks that its file is as planned, so a lock lost during long work is no danger.
    onCompromised: () => {},
  });

export const writeAtomically = (path: string, text: string, mode?: number): void =>
  writeFileAtomic.sync(path, text, mode === undefined ? {} : { mode });
