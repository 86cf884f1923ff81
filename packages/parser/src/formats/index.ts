import { adr } from "./adr.ts";
import { empty } from "./empty.ts";
import { guide } from "./guide.ts";
import { indexPage } from "./index-page.ts";
import { leftOut } from "./left-out.ts";
import type { FileFormat } from "./reading.ts";
import { template } from "./template.ts";

/** The first that detects a file reads it. A file that none detects is a log. */
export const FILE_FORMATS: readonly FileFormat[] = [leftOut, empty, template, indexPage, guide, adr];
