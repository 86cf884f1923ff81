import type { Report } from "@decisions/schema";
import { posix } from "@decisions/schema/internal";
import { inert, safeText } from "./terminal.ts";
import { newsIn, reasonsOf, reportAsText } from "./text.ts";

const asMessage = (text: string): string => inert(safeText(text.replace(/[%\r\n]/g, encodeURIComponent)));
const asProperty = (text: string): string => asMessage(text).replace(/[:,]/g, encodeURIComponent);

/** Workflow commands for annotations, then the text report: Gitea shows the log alone. `prefix` is the root's path. */
export function reportForGitHub(report: Report, prefix = ""): string {
  const commands = [
    ...reasonsOf(report).map((reason) => `::error title=Could not check::${asMessage(reason)}\n`),
    ...newsIn(report).map(({ severity, file, line, rule, message, remedy }) => {
      const place = `file=${asProperty(posix.join(prefix, file))},line=${line},title=${rule}`;
      return `::${severity} ${place}::${asMessage(`${message} ${remedy}`)}\n`;
    }),
  ];
  return commands.join("") + (commands.length > 0 ? "\n" : "") + inert(reportAsText(report));
}
