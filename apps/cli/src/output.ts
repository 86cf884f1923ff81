import { safeText } from "@decisions/engine";

/** A reader that has gone, as `head` does, wants no more. The exit code still tells the verdict. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
}

const PROGRESS_AFTER_MS = 700;
const PROGRESS_EVERY_MS = 100;
let progressShownAt = 0;

function send(stream: NodeJS.WriteStream, text: string): void {
  if (progressShownAt > 0) process.stderr.write("\r\u001b[K");
  progressShownAt = 0;
  stream.off("error", ignoreClosedPipe).on("error", ignoreClosedPipe).write(text);
}

export const print = (text: string): void => send(process.stdout, text);

export const complain = (message: string): void => send(process.stderr, `decisions: ${safeText(message)}\n`);

/** One line on a terminal, once the work has proved long. */
export function showProgress(task: string, done: number, total: number): void {
  const now = process.uptime() * 1000;
  if (now < PROGRESS_AFTER_MS || now - progressShownAt < PROGRESS_EVERY_MS || !process.stderr.isTTY) return;
  progressShownAt = now;
  process.stderr.write(`\r${task}: ${done} of ${total}\u001b[K`);
}
