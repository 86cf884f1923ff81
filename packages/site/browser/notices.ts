// What a reader must know before reading a record: whether it holds, and what holds in its place.

import type { Status } from "@decisions/schema";
import type { PageRecord } from "../src/page-data.ts";
import { type Child, element, markup, textOf } from "./dom.ts";
import { liveSuccessors, recordAt } from "./log.ts";
import { pagedList } from "./paged-list.ts";
import { byline, isCurrent, NO_STATUS, tone } from "./status.ts";

const WARNINGS: Partial<Record<Status, string>> = {
  superseded: "Superseded. This decision no longer holds.",
  retired: "Retired. This decision no longer holds.",
  proposed: "Proposed. This decision is not in force yet.",
  rejected: "Rejected. This decision was not adopted.",
  invalid: "The status of this decision could not be read.",
};

/** `says` gives the line under each title. */
export const drawCards = (records: PageRecord[], says = ({ rule }: PageRecord): string => rule): HTMLElement =>
  pagedList(
    "cards",
    records,
    5,
    (record) =>
      element(
        "li",
        {},
        element(
          "a",
          { href: record.href, className: tone(record.status) },
          markup("span", "title", record.title),
          says(record) && element("span", { className: "excerpt" }, textOf(says(record))),
          byline(record),
        ),
      ),
    `cards ${records[0]?.id} ${records.length}`,
  );

const drawNotice = (className: string, headline: string, ...rest: Child[]): HTMLElement =>
  element("div", { className: `notice ${className}`, role: "note" }, element("strong", {}, headline), ...rest);

function wayOn(record: PageRecord): Child[] {
  if (!record.replaced) return [record.status === "superseded" && element("p", {}, "The log names no successor.")];
  const { whole, partial } = liveSuccessors(record);
  if (whole.length + partial.length === 0)
    return [element("p", {}, "Its successors form a loop, so none of them holds.")];
  const lead = whole.every(isCurrent) ? "In force now:" : "Its successors lead to:";
  return [
    ...(whole.length > 0 ? [element("p", {}, lead), drawCards(whole)] : []),
    ...(partial.length > 0 ? [element("p", {}, "Replaced in part by:"), drawCards(partial)] : []),
  ];
}

function unclearStatus({ status, statusText }: PageRecord): Child {
  if (status !== "legacy-unmigrated" && statusText === null) return false;
  const words =
    statusText === null ? NO_STATUS : `Its status, "${statusText}", is not a known one, so it counts as in force.`;
  return element("p", { className: "aside" }, words);
}

export function drawNotices(record: PageRecord): Child[] {
  const { whole, partial } = liveSuccessors(record);
  const isReplacedInPart = whole.length === 0 && partial.length > 0;
  const warning = isReplacedInPart
    ? "Superseded in part. Read it with its successors."
    : (WARNINGS[record.status] ?? (record.replaced && "This decision names a successor."));
  const amendment = isCurrent(record) ? "Amended in part. The rest still holds." : "Amended in part.";
  return [
    warning && drawNotice(tone(record.replaced ? "superseded" : record.status), warning, ...wayOn(record)),
    record.amendedBy.length > 0 && drawNotice("amended", amendment, drawCards(record.amendedBy.map(recordAt))),
    record.proposals.length > 0 &&
      drawNotice(tone("proposed"), "A change is proposed.", drawCards(record.proposals.map(recordAt))),
    record.findings.length > 0 &&
      drawNotice(
        "flagged",
        "A review found this.",
        pagedList("related", record.findings, 3, ({ text }) => markup("li", "", text)),
      ),
    unclearStatus(record),
  ];
}
