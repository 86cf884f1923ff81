import type { QueueLabels } from "@decisions/schema";

export const DEFAULT_LABELS: Required<QueueLabels> = {
  review: ["review", "needs review", "status: review", "status: needs review"],
  // A repository keeps to one scheme, so two can share a list.
  priority: ["priority: critical", "P0", "priority: high", "P1", "priority: medium", "P2", "priority: low", "P3"],
  blocked: [
    ...["blocked", "on hold", "status: blocked", "status: on hold"],
    // The labels that come with GitHub, Gitea and Forgejo, for work that nobody should start.
    ...["duplicate", "invalid", "wontfix", "reviewed: duplicate", "reviewed: invalid", "reviewed: won't fix"],
    ...["status: abandoned", "status: need more info"],
  ],
  inProgress: ["in progress", "wip", "status: in progress"],
  umbrella: ["umbrella", "epic", "tracking", "kind: epic", "type: epic"],
};

export type LabelRole = keyof QueueLabels;

/** The place in the role's list of the first name that an issue carries, or undefined where it has none. */
export function labelRank(carried: string[], role: LabelRole, settings: QueueLabels): number | undefined {
  const keys = new Set(carried.map(labelKey));
  const rank = (settings[role] ?? DEFAULT_LABELS[role]).findIndex((name) => keys.has(labelKey(name)));
  return rank < 0 ? undefined : rank;
}

/** Drops separators and apostrophes alone, so that `C++` is not `C` and an emoji is still a name. */
function labelKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s/:_'’-]/g, "");
}
