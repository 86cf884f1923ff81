import type { Found } from "./search.ts";

const MAX_MARKS = 500;

/** Marks the words of the search in a part of the page, without changing its elements. */
export function highlight(root: HTMLElement, { placesIn }: Found): void {
  if (!("highlights" in CSS)) return;
  const marks = new Highlight();
  CSS.highlights.set(root.id, marks);
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    for (const [startOffset, endOffset] of placesIn(node.nodeValue ?? "")) {
      if (marks.size === MAX_MARKS) return;
      marks.add(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
    }
  }
}
