// What the reading pane shows while no record is open.

import type { PageRecord, TimelineStep } from "../src/page-data.ts";
import { counted, element, number } from "./dom.ts";
import { recordAt, timelines } from "./log.ts";
import { drawCards } from "./notices.ts";
import { pagedList } from "./paged-list.ts";
import { keepOpen } from "./place.ts";
import { isCurrent, NO_STATUS, STATUS_NAMES, tone } from "./status.ts";
import { drawTimeline } from "./timeline.ts";

function drawShares(shown: readonly PageRecord[]): HTMLElement {
  const shares = Object.entries(STATUS_NAMES).flatMap(([status, name]) => {
    const count = shown.filter((record) => record.status === status).length;
    if (count === 0) return [];
    const share = element("span", { className: tone(status), title: `${name}: ${number(count)}` });
    share.style.flexGrow = String(count);
    return [share];
  });
  return element("div", { className: "shares", ariaHidden: "true" }, ...shares);
}

const drawTopic = (steps: TimelineStep[]): HTMLLIElement => element("li", {}, drawTimeline(steps));

/** On a phone the overview stands above the list, so its sections start folded. */
function drawSection(name: string, heading: string, content: HTMLElement): HTMLElement {
  const summary = element("summary", {}, element("h3", {}, heading));
  return keepOpen(
    element("details", { className: name, open: matchMedia("(width >= 52rem)").matches }, summary, content),
    name,
  );
}

const LATELY = 5;

function drawSections(shown: readonly PageRecord[], topics: TimelineStep[][]): HTMLElement[] {
  const lately = shown
    .filter((record) => isCurrent(record) && record.since)
    .sort((a, b) => (b.since ?? "").localeCompare(a.since ?? ""))
    .slice(0, LATELY);
  const waiting = shown.filter(({ status }) => status === "proposed");
  const isOutlived = ({ findings }: PageRecord): number => Number(findings[0]?.rule === "gone-from-code");
  const flagged = shown.filter(({ findings }) => findings.length > 0).sort((a, b) => isOutlived(b) - isOutlived(a));
  return [
    lately.length > 0 && drawSection("lately", "Decided lately", drawCards(lately)),
    waiting.length > 0 && drawSection("waiting", `${counted(waiting.length, "proposal")} waiting`, drawCards(waiting)),
    flagged.length > 0 &&
      drawSection(
        "found",
        `${counted(flagged.length, "decision")} to review`,
        drawCards(flagged, ({ findings }) => findings[0]?.text ?? ""),
      ),
    topics.length > 0 &&
      drawSection(
        "histories",
        `${counted(topics.length, "topic")} with a history`,
        pagedList("topics", topics, 8, drawTopic, "topics"),
      ),
  ].filter((section) => section !== false);
}

export function drawOverview(shown: readonly PageRecord[]): HTMLElement {
  const overview = element("div", { className: "overview" });
  if (shown.length === 0) return overview;
  const isShown = new Set(shown);
  const topics = timelines.filter((steps) => steps.some((step) => isShown.has(recordAt(step.record))));
  const inForce = number(shown.filter(isCurrent).length);
  overview.append(
    element(
      "h2",
      {},
      `${inForce} in force `,
      element("span", { className: "total" }, `of ${counted(shown.length, "decision")}`),
    ),
    drawShares(shown),
    shown.some(({ status }) => status === "legacy-unmigrated") ? element("p", { className: "aside" }, NO_STATUS) : "",
    ...drawSections(shown, topics),
  );
  return overview;
}
