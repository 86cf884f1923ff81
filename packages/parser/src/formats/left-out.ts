// A file that the caller leaves out for its name.
import { type FileFormat, wholeFileAside } from "./reading.ts";

export const leftOut: FileFormat = {
  detect: ({ options }) => options.leftOut?.reason,
  read: (reading, reason) => wholeFileAside(reading, reading.options.leftOut?.kind ?? "guide", reason),
};
