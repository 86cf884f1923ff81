import { CONFIG_FILE, type Report } from "@decisions/schema";
import { posix } from "@decisions/schema/internal";
import { fingerprintOf } from "./fingerprint.lazy.ts";
import { safeJson } from "./terminal.ts";
import { newsIn, reasonsOf } from "./text.ts";

const SEVERITIES = { error: "major", warning: "minor", notice: "info", unknown: "blocker" };

/** GitLab's Code Quality report. `prefix` is the root's path in the repository. */
export function reportForGitLab(report: Report, prefix = ""): string {
  const unchecked = { rule: "could-not-check", severity: "unknown", file: CONFIG_FILE, line: 1, remedy: "" } as const;
  const seen = new Map<string, number>();
  const issues = [...reasonsOf(report).map((message) => ({ ...unchecked, message })), ...newsIn(report)].map(
    ({ rule, severity, file, line, message, remedy }) => {
      // Without the line, so that a finding that only moves is not new.
      const identity = JSON.stringify([rule, file, message]);
      seen.set(identity, (seen.get(identity) ?? 0) + 1);
      return {
        description: `${message} ${remedy}`.trim(),
        check_name: rule,
        fingerprint: fingerprintOf(`${identity}${seen.get(identity)}`),
        severity: SEVERITIES[severity],
        location: { path: posix.join(prefix, file), lines: { begin: line } },
      };
    },
  );
  return safeJson(issues);
}
