import type { PageRecord } from "../src/page-data.ts";
import { byId, element, number } from "./dom.ts";
import { groupName, records } from "./log.ts";
import { NO_STATUS, STATUS_NAMES, tone } from "./status.ts";

type Field = "status" | "group";
const ALL = "";

function drawChoice(field: Field, value: string, name: string) {
  const input = element("input", { type: "radio", name: field, value, autocomplete: "off" });
  const count = element("span", { className: "tally" });
  const className = field === "status" && value !== ALL ? `choice dotted ${tone(value)}` : "choice";
  const label = element(
    "label",
    { className, title: value === "legacy-unmigrated" ? NO_STATUS : "" },
    input,
    element("span", { className: "name" }, name),
    count,
  );
  return { input, count, label };
}

/** Radio buttons, so that a filter is one stop for Tab however many values it has. */
function drawFilter(field: Field, legend: string, names: [value: string, name: string][]) {
  const choices = [drawChoice(field, ALL, "All"), ...names.map(([value, name]) => drawChoice(field, value, name))];
  const row = element("div", { className: "choices" });
  for (const { label } of choices) row.append(label);
  if (names.length > (field === "status" ? 0 : 1)) {
    byId("filters").append(element("fieldset", {}, element("legend", {}, legend), row));
  }
  return { field, choices };
}

const present = (field: Field): Set<string> => new Set(records.map((record) => record[field]));
const statuses = present("status");
const filters = [
  drawFilter(
    "status",
    "Status",
    Object.entries(STATUS_NAMES).filter(([status]) => statuses.has(status)),
  ),
  drawFilter(
    "group",
    groupName,
    [...present("group")].sort(new Intl.Collator("en", { numeric: true }).compare).map((group) => [group, group]),
  ),
];

/** Narrows the records by the chosen values. Each count says what choosing that value would leave. */
export function applyFilters(found: readonly PageRecord[]): PageRecord[] {
  const values = chosenFilters();
  const chosen = filters.flatMap(({ field }) => (values[field] === ALL ? [] : [{ field, value: values[field] }]));
  const passing = (except?: Field): PageRecord[] =>
    found.filter((record) => chosen.every(({ field, value }) => field === except || record[field] === value));
  for (const { field, choices } of filters) {
    const candidates = passing(field);
    const counts = new Map([[ALL, candidates.length]]);
    for (const record of candidates) counts.set(record[field], (counts.get(record[field]) ?? 0) + 1);
    for (const { input, count, label } of choices) {
      count.textContent = number(counts.get(input.value) ?? 0);
      label.classList.toggle("none", !counts.has(input.value));
    }
  }
  return passing();
}

export function chosenFilters(): Record<Field, string> {
  const [status = ALL, group = ALL] = filters.map(
    ({ choices }) => choices.find(({ input }) => input.checked)?.input.value,
  );
  return { status, group };
}

/** A value that no record has is taken for all. */
export function chooseFilters(values: Record<Field, string>): void {
  for (const { field, choices } of filters) {
    const chosen = choices.find(({ input }) => input.value === values[field]) ?? choices[0];
    if (chosen) chosen.input.checked = true;
  }
}
