// The files of the running tool itself, for `init --vendor`.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Refusal } from "@decisions/schema";
import { VENDOR_FOLDER, VENDORED } from "@decisions/schema/internal";

/** An MCP client starts the server from an install of its own, and the server is larger than all the rest. */
const LEFT_OUT = "decisions-mcp.chunk";

/** The texts in the `dist` folder of a built CLI, by the paths from the top that they are vendored at. */
export function readBuiltCopy(folder: string): Map<string, string> {
  const built = (path: string): string => join(folder, posix.relative(VENDOR_FOLDER, path));
  try {
    const chunks = readdirSync(built(VENDORED.chunks))
      .filter((name) => name !== LEFT_OUT)
      .map((name) => `${VENDORED.chunks}/${name}`);
    return new Map([...chunks, VENDORED.ci, VENDORED.cli].map((path) => [path, readFileSync(built(path), "utf8")]));
  } catch (error) {
    throw new Refusal(`${folder} holds no whole build to copy (${(error as Error).message}). Install the tool again.`);
  }
}
