import type { Log } from "@decisions/parser";
import type { OtherLog } from "@decisions/parser/internal";
import { CONFIG_FILE, type Config } from "@decisions/schema";

/** Another log in sight, as far as it could be read. */
export interface Neighbour extends Omit<OtherLog, "log"> {
  names: [string, ...string[]];
  snapshot: { config: Config; log: Log } | undefined;
  /** Why it may be incomplete, each naming the log. */
  gaps: string[];
}

/** What a log says of its own trouble, for a reader who stands in another folder. */
export const aboutLog = (folder: string, reason: string): string =>
  reason.startsWith(CONFIG_FILE) ? `${folder}/${reason}` : `In the log of ${folder}: ${reason}`;
