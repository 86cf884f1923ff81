// Draws what the address says. The open record and the listed ones do not change each other.
import type { PageRecord } from "../src/page-data.ts";
import { type Address, addressIn, hashOf } from "./address.ts";
import { placeInRecord } from "./body.ts";
import { byId, textOf } from "./dom.ts";
import { applyFilters, chooseFilters, chosenFilters } from "./filters.ts";
import { highlight } from "./highlight.ts";
import { listenForKeys } from "./keyboard.ts";
import { recordWithId } from "./log.ts";
import { drawMissing } from "./missing.ts";
import { drawOverview } from "./overview.ts";
import { keepPlace, returnToPlace } from "./place.ts";
import { drawRecord } from "./record-view.ts";
import { markOpenRow, results, rowOf, rows, showResults } from "./results.ts";
import { type Found, search } from "./search.ts";

const siteTitle = document.title;
const searchBox = byId("search") as HTMLInputElement;
const reader = byId("reader");
let shown: Address | undefined;
let found: Found = search("");
let listed: readonly PageRecord[] = [];
let open: PageRecord | undefined;

/** What is open, with the search and the filters as they now stand. */
const currentAddress = (): Address => ({ ...addressIn(location.hash), q: searchBox.value, ...chosenFilters() });

/** The part of an address that says which records are listed. */
const narrowingOf = (address: Address): string => hashOf({ ...address, id: "", at: "" });

function drawList(address: Address): void {
  if (searchBox.value !== address.q) searchBox.value = address.q;
  chooseFilters(address);
  if (found.question !== address.q) found = search(address.q);
  listed = applyFilters(found.records);
  showResults(listed, found, clearAll, narrowingOf(address));
  byId("clear").hidden = narrowingOf(address) === "#";
  document.body.classList.toggle("searching", address.q !== "");
  highlight(results, found);
}

function drawReader({ id }: Address): void {
  open = recordWithId(id);
  document.title = open ? `${textOf(open.title)} · ${siteTitle}` : siteTitle;
  document.body.classList.toggle("reading", id !== "");
  if (open) reader.replaceChildren(drawRecord(open));
  else reader.replaceChildren(id === "" ? drawOverview(listed) : drawMissing(id));
  markOpenRow(open);
}

function draw(address: Address): void {
  const isNewList = !shown || narrowingOf(address) !== narrowingOf(shown);
  if (isNewList) drawList(address);
  if (address.id !== shown?.id || (isNewList && address.id === "")) drawReader(address);
  highlight(reader, found);
  shown = address;
}

function followAddress(): void {
  const [address, previous] = [addressIn(location.hash), open];
  draw(address);
  if (address.id !== "") reader.focus({ preventScroll: true });
  else if (document.activeElement !== searchBox) rowOf(previous)?.focus();
  if (returnToPlace()) return;
  reader.scrollTop = 0;
  if (address.id === "") return;
  rowOf(open)?.scrollIntoView({ block: "nearest" });
  window.scrollTo(0, 0);
  if (address.at !== "") placeInRecord(address.at)?.scrollIntoView();
}

/** A new entry in the browser's history, with the same search and filters. */
function goTo({ id, at }: Pick<Address, "id" | "at">): void {
  const address = currentAddress();
  keepPlace(hashOf(address));
  history.pushState(null, "", hashOf({ ...address, id, at }));
  followAddress();
}

const closeRecord = (): void => goTo({ id: "", at: "" });

/** Back undoes it. Further keys of one search add no step of their own. */
function narrow(address = currentAddress()): void {
  if (shown && narrowingOf(address) === narrowingOf(shown)) return;
  const isTyping = shown !== undefined && shown.q !== "" && address.q !== "" && shown.q !== address.q;
  if (!isTyping) {
    keepPlace();
    history.pushState(null, "", hashOf(address));
  }
  draw(address);
  keepPlace(hashOf(address));
}

function clearAll(): void {
  narrow({ ...currentAddress(), q: "", status: "", group: "" });
  searchBox.focus();
}

function startSearch(): void {
  searchBox.focus();
  searchBox.select();
}

/** Escape undoes the nearest thing: the text being typed, then the open record, then all narrowing. */
function stepBack(): void {
  if (document.activeElement === searchBox && searchBox.value !== "") narrow({ ...currentAddress(), q: "" });
  else if (shown?.id) closeRecord();
  else clearAll();
}

searchBox.addEventListener("input", () => {
  // On a narrow screen the open record covers the list.
  if (results.offsetParent === null) closeRecord();
  // Keys that were typed during a slow search then cost one search together.
  setTimeout(narrow);
});
document.addEventListener("click", (event) => {
  const href = (event.target as Element).closest("a")?.getAttribute("href");
  if (!href || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (!href.startsWith("#")) return keepPlace();
  event.preventDefault();
  if (href === "#reader") (open || results.offsetParent === null ? reader : (rows()[0] ?? reader)).focus();
  else goTo(addressIn(href));
});
byId("filters").addEventListener("change", () => narrow());
byId("clear").addEventListener("click", clearAll);
window.addEventListener("popstate", followAddress);
listenForKeys({ searchBox, startSearch, stepBack, finishSearch: narrow });
followAddress();
