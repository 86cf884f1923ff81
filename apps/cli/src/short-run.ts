/** Six times V8's own. Much more would slow a log of 20,000 records. */
const WORK_BEFORE_OPTIMISING = 800_000;

/**
 * Node 20 optimises a function so early that compiling takes a third of a command's processor time, for code that is
 * ready only when the command ends. Later releases name the setting otherwise, and a changed one voids their compile cache.
 */
export async function tuneForShortRun(): Promise<void> {
  if (!process.versions.node.startsWith("20.")) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString(`--interrupt-budget=${WORK_BEFORE_OPTIMISING}`);
}
