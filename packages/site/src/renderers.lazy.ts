// The two large renderers. Only a log that has a diagram or some code loads them.
import type { ElementContent } from "hast";
import { common, createLowlight } from "lowlight";
import { MERMAID } from "./generated/mermaid.ts";

const lowlight = createLowlight(common);

/** Past this, colouring takes longer than a reader gains. */
const LONGEST_COLOURED = 50_000;

export const diagramScript = (): { text: string; hash: string } => MERMAID;

/** Undefined for a language that is not known. */
export const coloured = (code: string, language: string): ElementContent[] | undefined =>
  lowlight.registered(language) && code.length <= LONGEST_COLOURED
    ? (lowlight.highlight(language, code).children as ElementContent[])
    : undefined;
