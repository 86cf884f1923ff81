/** `[decisions-edit]`, `[decisions-edit: REF, REF]` or `[decisions-remove: REF]`. */
export const TOKEN = /\[decisions-(edit|remove)(?:\s*:((?:\[[^[\]]{0,200}\]|[^\]]){0,20000}))?\]/gi;

const TOOL_COMMENT = /^<!--\s*(?:prettier-ignore|markdownlint-)|\[decisions-(?:edit|remove)/i;

/** Each HTML comment in a text. An unclosed one is none. */
export function* commentsIn(text: string): Generator<{ from: number; to: number; text: string }> {
  for (let from = text.indexOf("<!--"); from >= 0; ) {
    const to = text.indexOf("-->", from + 2) + 3;
    if (to < 3) return;
    yield { from, to, text: text.slice(from, to) };
    from = text.indexOf("<!--", to);
  }
}

/** A comment that speaks to this tool or to a formatter is never prose. */
export function withoutToolComments(text: string): string {
  if (!text.includes("<!--")) return text;
  let [result, at] = ["", 0];
  for (const comment of commentsIn(text)) {
    if (!TOOL_COMMENT.test(comment.text) || text[comment.from - 1] === "`") continue;
    result += text.slice(at, comment.from);
    at = comment.to;
  }
  return result + text.slice(at);
}
