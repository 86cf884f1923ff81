const CODE = /`[^`\n]{1,999}`/.source;
const LINK = /(?:\b(?:xref|link):|\b(?=https?:\/\/))(?<target>[^\s[\]]{1,999})\[(?<label>[^[\]]{0,999})\]/.source;
const CROSS_REFERENCE = /<<(?<id>[^\s<>,]{1,200})(?:, ?(?<text>[^<>]{1,999}))?>>/.source;
const BOLD = /(?<![\w*\\])\*(?<bold>[^\s*](?:[^*\n]{0,200}[^\s*])?)\*(?![\w*])/.source;
const INLINE = new RegExp([CODE, LINK, CROSS_REFERENCE, BOLD].join("|"), "g");

type Parts = Partial<Record<"target" | "label" | "id" | "text" | "bold", string>>;

function convert(whole: string, { target, label, id, text, bold }: Parts): string {
  if (target !== undefined) return `[${label || target}](${target})`;
  if (id !== undefined) return `[${text ?? id}](${/#|\.adoc$/.test(id) ? id : `#${id}`})`;
  return bold === undefined ? whole : `**${convertAsciidocInline(bold)}**`;
}

/** Links, cross references and bold text. Code and italics are written as Markdown writes them. */
export const convertAsciidocInline = (text: string): string =>
  text.replace(INLINE, (whole: string, ...rest: unknown[]) => convert(whole, rest.at(-1) as Parts));
