import { rows } from "./results.ts";

interface Actions {
  searchBox: HTMLInputElement;
  startSearch(): void;
  /** Lists what is typed, where that is still to come. */
  finishSearch(): void;
  stepBack(): void;
}

/** The search box counts as the row above the first. */
function moveFocus(by: number, searchBox: HTMLElement): boolean {
  const stops = [searchBox, ...rows()];
  const at = stops.indexOf(document.activeElement as HTMLElement);
  if (at !== -1) stops[at + by]?.focus();
  return at !== -1;
}

/** False leaves the key to the browser. */
function handle(key: string, { searchBox, startSearch, finishSearch, stepBack }: Actions): boolean {
  const typing = document.activeElement === searchBox;
  if (typing && (key === "ArrowDown" || key === "Enter")) finishSearch();
  if (key === "ArrowDown" || key === "ArrowUp") return moveFocus(key === "ArrowDown" ? 1 : -1, searchBox);
  if (key === "Escape") stepBack();
  else if (key === "/" && !typing) startSearch();
  else if (key === "Enter" && typing) rows()[0]?.click();
  else return false;
  return true;
}

export function listenForKeys(actions: Actions): void {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (handle(event.key, actions)) event.preventDefault();
  });
}
