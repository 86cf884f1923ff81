/**
 * Six times V8's own, with which compiling takes a third of a command's processor time, for code that is ready only
 * when the command ends. Much more would slow a log of 20,000 records.
 */
const WORK_BEFORE_OPTIMISING = 800_000;
/** By its own choice V8 lets garbage grow to three times a large log before it collects any. */
const MOST_GARBAGE_PERCENT = 20;

/** For Node 20 alone: later releases have other settings, and changing one voids their compile cache. */
export async function tuneForShortRun(): Promise<void> {
  if (!process.versions.node.startsWith("20.")) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString(`--interrupt-budget=${WORK_BEFORE_OPTIMISING}`);
  setFlagsFromString(`--heap-growing-percent=${MOST_GARBAGE_PERCENT}`);
}
