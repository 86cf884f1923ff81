import type { PageRecord } from "../src/page-data.ts";
import { drawBody } from "./body.ts";
import { type Child, element, markup } from "./dom.ts";
import { recordAt, timelineOf } from "./log.ts";
import { drawNotices } from "./notices.ts";
import { pagedList } from "./paged-list.ts";
import { byline, neverInForce, tone } from "./status.ts";
import { drawTimeline } from "./timeline.ts";

const drawFact = (name: string, value: Child): HTMLElement =>
  element("div", {}, element("dt", {}, name), element("dd", {}, value));

function drawRelation(name: string, places: number[]): Child {
  const drawLink = ({ href, title }: PageRecord): HTMLLIElement =>
    element("li", {}, element("a", { href }, markup("span", "", title)));
  return places.length > 0 && drawFact(name, pagedList("related", places.map(recordAt), 8, drawLink));
}

function drawFacts(record: PageRecord): HTMLElement {
  const proposal = neverInForce(record);
  return element(
    "dl",
    { className: "facts" },
    drawRelation(proposal ? "Would supersede" : "Supersedes", record.supersedes),
    drawRelation("Superseded by", record.supersededBy),
    drawRelation(proposal ? "Would amend" : "Amends", record.amends),
    record.parts.length > 0 &&
      drawFact(
        "Parts",
        pagedList(
          "related",
          record.parts,
          8,
          ({ href, title }) => element("li", {}, element("a", { href }, markup("span", "", title))),
          `parts ${record.id}`,
        ),
      ),
    ...record.facts.map(([name, value]) => drawFact(name, markup("span", "", value))),
    drawFact("Source", element("a", { href: record.source.href, className: "path" }, record.source.place)),
    drawFact("Permalink", element("a", { href: record.href, className: "path" }, `#${record.id}`)),
  );
}

export function drawRecord(record: PageRecord): HTMLElement {
  const timeline = timelineOf(record);
  const showsRule = record.rule !== "" && !record.ruleInBody;
  return element(
    "article",
    { className: "record" },
    element("a", { href: "#", className: "back" }, "All decisions"),
    element("header", { className: tone(record.status) }, byline(record), markup("h2", "title", record.title)),
    ...drawNotices(record),
    showsRule && markup("p", `rule ${tone(record.status)}`, record.rule),
    record.updates.length > 0 &&
      element(
        "div",
        { className: "notice amended", role: "note" },
        element("strong", {}, "Since then"),
        pagedList("related", record.updates.toReversed(), 3, ({ href, text }) =>
          element("li", {}, element("a", { href }, markup("span", "", text))),
        ),
      ),
    drawFacts(record),
    timeline &&
      element("section", { className: "history" }, element("h3", {}, "Timeline"), drawTimeline(timeline, record)),
    ...drawBody(record),
  );
}
