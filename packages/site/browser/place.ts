// How far each pane was scrolled, kept with its entry in the browser's history.
import { byId } from "./dom.ts";

const panes = [document.documentElement, byId("index"), byId("reader")];

history.scrollRestoration = "manual";

/** Also gives this entry another address. */
export function keepPlace(hash = location.hash): void {
  try {
    history.replaceState(
      panes.map((pane) => pane.scrollTop),
      "",
      hash || undefined,
    );
  } catch {
    // Safari refuses after a hundred calls in a few seconds. The next one catches up.
  }
}

/** False for an entry that is new. */
export function returnToPlace(): boolean {
  const tops: unknown = history.state;
  if (!Array.isArray(tops)) return false;
  for (const [at, pane] of panes.entries()) pane.scrollTop = tops[at];
  return true;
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
