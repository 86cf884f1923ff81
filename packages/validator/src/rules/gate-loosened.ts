import { CONFIG_FILE } from "@decisions/schema";
import type { RuleOver } from "../input.ts";
import { CURRENT, LOG } from "./examples.ts";

export const gateLoosened: RuleOver<"loosenings"> = {
  id: "gate-loosened",
  check: "history",
  level: "warning",
  summary:
    "The range weakens the checks that later ranges will get: for example, it lowers a rule's level, leaves a log unread, or changes the tool's copy in `.decisions/`. [The gate](gate.md#a-range-cannot-loosen-its-own-gate) lists every case. It is also reported if the range repairs a config or a file that cannot be read in the base.",
  example: {
    given: { [LOG]: CURRENT },
    failing: { [CONFIG_FILE]: '{ "rules": { "record-removed": "off" } }\n' },
    passing: { [CONFIG_FILE]: '{ "rules": { "unmigrated": "error" } }\n' },
  },
  run: ({ loosenings = [] }) => loosenings,
};
