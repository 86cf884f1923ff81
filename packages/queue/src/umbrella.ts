const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s+(\[[ xX]\]\s)?(.*)/;
const FENCE = /^\s*(`{3,}|~{3,})/;
const SHORT_REFERENCE = /^[([*]*((?:[\w.-]+\/[\w.-]+)?#\d+)\b/;
const LINK_REFERENCE = /\/issues\/(\d+)\b/;

/**
 * Whether a body is a list of other issues: a task that opens with one, or two list items that open or close with one.
 * A mention in a sentence is no such list.
 */
export function listsOtherIssues(body: string, ownNumber: number): boolean {
  const listed = new Set<string>();
  for (const line of proseLines(body)) {
    const [, taskBox, text] = LIST_ITEM.exec(line) ?? [];
    const words = text?.trim().split(/\s+/) ?? [];
    const leading = referenceIn(words[0]);
    const reference = leading ?? referenceIn(words.at(-1));
    if (reference === undefined || reference === `#${ownNumber}`) continue;
    if ((taskBox && leading) || listed.add(reference).size > 1) return true;
  }
  return false;
}

function referenceIn(word = ""): string | undefined {
  const linked = LINK_REFERENCE.exec(word)?.[1];
  return SHORT_REFERENCE.exec(word)?.[1] ?? (linked && `#${linked}`);
}

/** Pasted logs sit in fences, and an issue template's examples in comments. */
function* proseLines(body: string): Generator<string> {
  let fence: string | undefined;
  for (const line of body.replace(/<!--.*?(?:-->|$)/gs, "").split("\n")) {
    const marker = FENCE.exec(line)?.[1];
    if (fence === undefined && marker === undefined) yield line;
    else if (fence === undefined) fence = marker;
    else if (marker?.startsWith(fence)) fence = undefined;
  }
}
