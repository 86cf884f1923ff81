const MAX_MARKS = 500;

/** Marks the words of the search in a part of the page, without changing its elements. */
export function highlight(root: HTMLElement, words: readonly string[]): void {
  if (!("highlights" in CSS)) return;
  const marks = new Highlight();
  CSS.highlights.set(root.id, marks);
  // A single Latin letter would light up half the page.
  const telling = words.filter((word) => !/^\w$/.test(word));
  if (telling.length === 0) return;
  const pattern = new RegExp(telling.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|"), "gi");
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    for (const { 0: found, index } of (node.nodeValue ?? "").matchAll(pattern)) {
      if (marks.size === MAX_MARKS) return;
      marks.add(
        new StaticRange({
          startContainer: node,
          startOffset: index,
          endContainer: node,
          endOffset: index + found.length,
        }),
      );
    }
  }
}
