const LITERAL = /``(?<literal>[^`]{1,999})``/.source;
const INTERPRETED = /(?::(?<role>[\w:+.-]{1,40}):)?`(?<content>[^`]{1,999})`(?<reference>__?(?!\w))?/.source;
const INLINE = new RegExp(`${LITERAL}|${INTERPRETED}`, "g");

type Parts = Partial<Record<"literal" | "role" | "content" | "reference", string>>;

function convert({ literal, role, content = "", reference }: Parts): string {
  if (literal !== undefined) return `\`${literal}\``;
  if (role === "strike" || role === "del") return `~~${content}~~`;
  if (role !== "doc" && role !== "ref" && !reference) return `\`${content}\``;
  const target = /<([^<>\s]+)>$/.exec(content);
  if (!target) return role === "doc" && !/\s/.test(content) ? `[${content}](${content})` : content;
  const label = content.slice(0, target.index).replace(/ $/, "");
  return `[${label || target[1]}](${role === "ref" ? "#" : ""}${target[1]})`;
}

/** Literals, roles and links. Emphasis is written as Markdown writes it. */
export const convertRstInline = (text: string): string =>
  text.replace(INLINE, (...found: unknown[]) => convert(found.at(-1) as Parts));
