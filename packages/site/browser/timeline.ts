import type { PageRecord, TimelineStep } from "../src/page-data.ts";
import { element, markup, number } from "./dom.ts";
import { recordAt } from "./log.ts";
import { unfolded } from "./place.ts";
import { drawRails, lanesUsed } from "./rails.ts";
import { byline, neverInForce, tone } from "./status.ts";

const FIRST_STEPS = 12;
const MORE_STEPS = 100;

/** Says in words what the lines show. */
function junction(record: PageRecord): string {
  const [older, newer] = [record.supersedes.length, record.supersededBy.length];
  const merge = older > 1 && `${neverInForce(record) ? "would merge" : "merges"} ${number(older)}`;
  return [merge, newer > 1 && `split into ${number(newer)}`].filter(Boolean).join(", ");
}

function drawStep(step: TimelineStep, lanes: number, open: PageRecord | undefined): HTMLLIElement {
  const record = recordAt(step.record);
  const details = byline(record);
  const remark = step.isAmendment ? "amendment" : junction(record);
  if (remark) details.append(element("em", {}, remark));
  return element(
    "li",
    { className: `step ${tone(record.status)}` },
    drawRails(step, lanes, neverInForce(record) || step.isAmendment),
    element(
      "a",
      { href: record.href, ariaCurrent: record === open ? "step" : null },
      markup("span", "title", record.title),
      details,
    ),
  );
}

/** A long timeline starts with the steps around the open record, or with its last ones. */
export function drawTimeline(steps: readonly TimelineStep[], open?: PageRecord): HTMLElement {
  const lanes = lanesUsed(steps);
  const centre = open ? steps.findIndex((step) => recordAt(step.record) === open) : steps.length;
  const name = `timeline ${steps[0]?.record} ${open?.id}`;
  let start =
    unfolded.get(`${name} start`) ?? Math.max(0, Math.min(centre - FIRST_STEPS / 2, steps.length - FIRST_STEPS));
  let end = unfolded.get(`${name} end`) ?? Math.min(steps.length, start + FIRST_STEPS);
  const draw = (from: number, to: number): HTMLLIElement[] =>
    steps.slice(from, to).map((step) => drawStep(step, lanes, open));

  const list = element("ol", {}, ...draw(start, end));
  const earlier = element("button", { className: "more" });
  const later = element("button", { className: "more" });
  const labelButtons = (): void => {
    if (end - start > FIRST_STEPS) unfolded.set(`${name} start`, start).set(`${name} end`, end);
    Object.assign(earlier, { hidden: start === 0, textContent: `Show earlier (${number(start)})` });
    Object.assign(later, { hidden: end === steps.length, textContent: `Show later (${number(steps.length - end)})` });
  };
  earlier.onclick = () => {
    const added = draw(Math.max(0, start - MORE_STEPS), start);
    start -= added.length;
    list.prepend(...added);
    labelButtons();
    added.at(-1)?.querySelector("a")?.focus();
  };
  later.onclick = () => {
    const added = draw(end, end + MORE_STEPS);
    end += added.length;
    list.append(...added);
    labelButtons();
    added[0]?.querySelector("a")?.focus();
  };
  labelButtons();
  return element("div", { className: "timeline" }, earlier, list, later);
}
