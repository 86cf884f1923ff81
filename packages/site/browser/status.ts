import type { Status } from "@decisions/schema";
import type { PageRecord } from "../src/page-data.ts";
import { element } from "./dom.ts";

/** In the order of the filter. */
export const STATUS_NAMES: Record<Status, string> = {
  active: "Active",
  "legacy-unmigrated": "No status",
  proposed: "Proposed",
  superseded: "Superseded",
  retired: "Retired",
  rejected: "Rejected",
  invalid: "Invalid status",
};

export const NO_STATUS = "An entry that states no status counts as in force.";

export const isCurrent = ({ status }: PageRecord): boolean => status === "active" || status === "legacy-unmigrated";

export const neverInForce = ({ status }: PageRecord): boolean => status === "proposed" || status === "rejected";

/** The class that gives an element the colour of a status. */
export const tone = (status: string): string => `is-${status}`;

const badge = ({ status, statusText }: PageRecord): HTMLElement =>
  element("span", { className: `badge ${tone(status)}` }, statusText ?? STATUS_NAMES[status]);

/** What stands with a title everywhere: status, date and key. */
export const byline = (record: PageRecord): HTMLElement =>
  element(
    "span",
    { className: "byline" },
    badge(record),
    record.amendedBy.length > 0 && element("span", { className: "badge amended" }, "Amended"),
    record.closedOn && element("time", {}, record.closedOn),
    record.since &&
      element(
        "time",
        {},
        isCurrent(record) || record.status === "proposed"
          ? record.since
          : `${neverInForce(record) ? "proposed" : "decided"} ${record.since}`,
      ),
    record.findings.length > 0 && element("span", { className: "badge flagged" }, "To review"),
    record.label && element("span", { className: "label" }, record.label),
  );
