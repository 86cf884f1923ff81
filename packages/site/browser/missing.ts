// What the reading pane shows for an address that is no record's id.
import type { PageRecord } from "../src/page-data.ts";
import { element } from "./dom.ts";
import { records } from "./log.ts";
import { drawCards } from "./notices.ts";
import { search } from "./search.ts";
import { isCurrent } from "./status.ts";

const MOST_CLOSEST = 5;

/** `ADR 2`, `adr-002` and `ADR-0002` are one name. */
const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]*0*(?=\d+$)/, "");

/** Those with this key or number, and those in force first. */
function goingBy(name: string): PageRecord[] {
  const wanted = plain(name.split("@", 1)[0] ?? name);
  const named = records.filter(
    ({ label }) => label !== null && [label, label.replace(/^.*:/, "")].map(plain).includes(wanted),
  );
  return named.toSorted((a, b) => Number(isCurrent(b)) - Number(isCurrent(a)));
}

export function drawMissing(id: string): HTMLElement {
  const named = goingBy(id);
  const candidates = named.length > 0 ? named : search(id).records.slice(0, MOST_CLOSEST);
  return element(
    "div",
    { className: "record candidates" },
    element(
      "p",
      { className: "empty" },
      element("strong", {}, named.length > 0 ? "Decisions with this name" : "No decision has this id"),
      element("code", {}, id),
    ),
    named.length === 0 && candidates.length > 0 && element("p", { className: "aside" }, "The closest:"),
    drawCards(candidates),
    element("a", { href: "#", className: "more" }, "All decisions"),
  );
}
