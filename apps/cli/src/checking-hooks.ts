// The parts of the hooks that run the rules. An agent that only reads a file loads none of this.
export { faultsOfEdit } from "@decisions/engine/internal";
export { preCommit } from "./commands/pre-commit.ts";
