// Draws Mermaid's diagrams. Each is shown as an image, in which nothing can run or restyle the page.
import { element } from "./dom.ts";

/** On the page only where the log has a diagram. */
declare const mermaid:
  | { initialize(settings: object): void; render(id: string, source: string): Promise<{ svg: string }> }
  | undefined;

let drawn = 0;

async function asImage(source: string): Promise<HTMLImageElement> {
  if (typeof mermaid === "undefined") throw new Error("Mermaid is not on this page.");
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "neutral";
  mermaid.initialize({ startOnLoad: false, securityLevel: "strict", suppressErrorRendering: true, theme });
  const { svg } = await mermaid.render(`diagram-${drawn++}`, source);
  // Its labels are HTML, and an image must be XML.
  const drawing = new DOMParser().parseFromString(svg, "text/html").querySelector("svg") as SVGSVGElement;
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  return element("img", {
    src,
    alt: "A diagram. Its source follows.",
    width: Math.ceil(drawing.viewBox.baseVal.width),
  });
}

export async function drawDiagrams(prose: HTMLElement): Promise<void> {
  for (const source of prose.querySelectorAll("pre.diagram")) {
    const image = await asImage(source.textContent).catch((error: Error) => error);
    const figure = element("figure", { className: "wide" });
    source.replaceWith(figure);
    if (image instanceof Error)
      figure.append(source, element("figcaption", {}, `This diagram cannot be drawn: ${image.message.split("\n", 1)}`));
    else figure.append(image, element("details", {}, element("summary", {}, "Source"), source));
  }
}
