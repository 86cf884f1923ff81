// The address says which record is open, and the search and filters say what is listed. Neither changes the other.
import type { PageRecord } from "../src/page-data.ts";
import { byId, textOf } from "./dom.ts";
import { applyFilters, clearFilters } from "./filters.ts";
import { highlight } from "./highlight.ts";
import { listenForKeys } from "./keyboard.ts";
import { recordWithId } from "./log.ts";
import { drawMissing, drawOverview } from "./overview.ts";
import { drawRecord, placeInRecord } from "./record-view.ts";
import { markOpenRow, results, rowOf, showResults } from "./results.ts";
import { prepareSearch, search, wordsOf } from "./search.ts";

const siteTitle = document.title;
const searchBox = byId("search") as HTMLInputElement;
const reader = byId("reader");
let listed: readonly PageRecord[] = [];
let open: PageRecord | undefined;

function wantedId(): string {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    // A bare `%` was typed into the address.
    return location.hash.slice(1);
  }
}

function refreshList(): void {
  const words = wordsOf(searchBox.value);
  listed = applyFilters(search(words));
  showResults(listed, words, clearAll);
  if (wantedId() === "") reader.replaceChildren(drawOverview(listed));
  for (const pane of [results, reader]) highlight(pane, words);
}

function clearAll(): void {
  searchBox.value = "";
  clearFilters();
  refreshList();
  searchBox.focus();
}

function followAddress(): void {
  const [id, previous] = [wantedId(), open];
  open = recordWithId(id);
  document.title = open ? `${textOf(open.title)} · ${siteTitle}` : siteTitle;
  document.body.classList.toggle("reading", id !== "");
  reader.replaceChildren(open ? drawRecord(open) : id === "" ? drawOverview(listed) : drawMissing(id));
  highlight(reader, wordsOf(searchBox.value));
  markOpenRow(open);
  reader.scrollTop = 0;
  if (id !== "") {
    rowOf(open)?.scrollIntoView({ block: "nearest" });
    window.scrollTo(0, 0);
    reader.focus({ preventScroll: true });
  } else if (document.activeElement !== searchBox) rowOf(previous)?.focus();
}

function startSearch(): void {
  searchBox.focus();
  searchBox.select();
}

/** Escape undoes the nearest thing: the text being typed, then the open record, then all narrowing. */
function stepBack(): void {
  if (document.activeElement === searchBox && searchBox.value !== "") {
    searchBox.value = "";
    refreshList();
  } else if (wantedId() !== "") location.hash = "";
  else clearAll();
}

searchBox.addEventListener("input", () => {
  // On a narrow screen the open record covers the list.
  if (results.offsetParent === null) location.hash = "";
  refreshList();
});
reader.addEventListener("click", ({ target }) => {
  const name = (target as Element).closest<HTMLElement>("[data-jump]")?.dataset.jump;
  // After the browser has followed the link, which names the record that is already open.
  if (name) setTimeout(() => placeInRecord(name)?.scrollIntoView());
});
byId("filters").addEventListener("change", refreshList);
window.addEventListener("hashchange", followAddress);
listenForKeys({ searchBox, startSearch, stepBack });
refreshList();
if (wantedId() !== "") followAddress();
setTimeout(() => prepareSearch());
