// What the reading pane shows while no record is open.
import type { PageRecord, Step } from "../src/page-data.ts";
import { counted, element, number, pagedList } from "./dom.ts";
import { recordAt, timelines } from "./log.ts";
import { isCurrent, STATUS_NAMES, tone } from "./status.ts";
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

const drawTopic = (steps: Step[]): HTMLLIElement => element("li", {}, drawTimeline(steps));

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
    ...(topics.length === 0
      ? [element("p", {}, "Choose a decision to read it.")]
      : [
          element("h3", {}, `${counted(topics.length, "topic")} with a history`),
          pagedList("topics", topics, 8, drawTopic),
        ]),
  );
  return overview;
}

export const drawMissing = (id: string): HTMLElement =>
  element(
    "p",
    { className: "empty" },
    element("strong", {}, "No decision has this id"),
    element("code", {}, id),
    element("a", { href: "#", className: "more" }, "All decisions"),
  );
