import type { PageRecord } from "../src/page-data.ts";
import { byId, counted, element, markup, number } from "./dom.ts";
import { records } from "./log.ts";
import { pagedList } from "./paged-list.ts";
import { excerpt, type Found } from "./search.ts";
import { byline, tone } from "./status.ts";

const PAGE_SIZE = 60;

export const results = byId("results");
export const rows = (): HTMLAnchorElement[] => [...results.querySelectorAll("a")];

let open: PageRecord | undefined;
let reachRow = (_record: PageRecord): void => {};

export const rowOf = (record: PageRecord | undefined): HTMLAnchorElement | undefined =>
  rows().find((row) => row.getAttribute("href") === record?.href);

export function markOpenRow(record: PageRecord | undefined): void {
  rowOf(open)?.removeAttribute("aria-current");
  if (record) reachRow(record);
  rowOf(record)?.setAttribute("aria-current", "page");
  open = record;
}

function drawRow(record: PageRecord, found: Found): HTMLLIElement {
  const link = element(
    "a",
    { href: record.href, className: `row ${tone(record.status)}`, ariaCurrent: record === open ? "page" : null },
    markup("span", "title", record.title),
    element("span", { className: "excerpt" }, excerpt(record, found)),
    byline(record),
  );
  return element("li", {}, link);
}

function drawNothing(clear: () => void): HTMLElement {
  const message =
    records.length === 0
      ? [element("strong", {}, "No decisions yet"), "Record the first with ", element("code", {}, "decisions new")]
      : [
          element("strong", {}, "No decision matches"),
          element("button", { className: "more", onclick: clear }, "Clear search and filters"),
        ];
  return element("p", { className: "empty" }, ...message);
}

export function showResults(shown: readonly PageRecord[], found: Found, clear: () => void, name: string): void {
  const share = shown.length === records.length ? "" : `${number(shown.length)} of `;
  const sorting = found.question.trim() === "" ? ", newest first" : ", best match first";
  const order = shown.length > 1 ? sorting : "";
  byId("count").textContent =
    share + counted(records.length, "decision") + order + (found.weak ? ". None matches well." : "");
  const list = pagedList("rows", shown, PAGE_SIZE, (record) => drawRow(record, found), name);
  reachRow = (record) => list.reach(Math.max(shown.indexOf(record), 0));
  results.replaceChildren(shown.length === 0 ? drawNothing(clear) : list);
  byId("index").scrollTop = 0;
}
