// How far each pane was scrolled and what was unfolded, kept with its entry in the browser's history.
import { byId } from "./dom.ts";

const panes = [document.documentElement, byId("index"), byId("reader")];

history.scrollRestoration = "manual";

/** By a name for each list or fold: how many items it shows, or 1 where it is open. */
export const unfolded = new Map<string, number>(history.state?.unfolded);

/** Also gives this entry another address. */
export function keepPlace(hash = location.hash): void {
  try {
    history.replaceState({ tops: panes.map((pane) => pane.scrollTop), unfolded }, "", hash || undefined);
  } catch {
    // Safari refuses after a hundred calls in a few seconds. The next one catches up.
  }
}

/** False for an entry that is new. */
export function returnToPlace(): boolean {
  const tops: unknown = history.state?.tops;
  if (!Array.isArray(tops)) return false;
  for (const [at, pane] of panes.entries()) pane.scrollTop = tops[at];
  return true;
}

/** Opens a fold as it was left, and notes how it is left. */
export function keepOpen(fold: HTMLDetailsElement, name: string): HTMLDetailsElement {
  fold.open = Boolean(unfolded.get(name) ?? fold.open);
  fold.addEventListener("toggle", () => unfolded.set(name, Number(fold.open)));
  return fold;
}

const AT_REST_MS = 150;
let resting: ReturnType<typeof setTimeout> | undefined;
document.addEventListener(
  "scroll",
  () => {
    clearTimeout(resting);
    resting = setTimeout(keepPlace, AT_REST_MS);
  },
  { capture: true },
);
