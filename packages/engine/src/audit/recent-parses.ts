import { type LogFile, parse } from "@decisions/parser";
import type { Parse } from "../snapshot.ts";

/** Both sides of a commit, and both sides of a commit that it merges. */
const VERSIONS_KEPT = 4;

/** Parses each text once while a replay is near it, and forgets it afterwards, so memory does not grow with the past. */
export function recentParses(): Parse {
  const byFile = new Map<string, LogFile[]>();
  return (text, options) => {
    const name = JSON.stringify(options);
    const versions = byFile.get(name) ?? [];
    if (versions[0]?.source === text) return versions[0];
    const file = versions.find(({ source }) => source === text) ?? parse(text, options);
    byFile.set(name, [file, ...versions.filter((other) => other !== file)].slice(0, VERSIONS_KEPT));
    return file;
  };
}
