import { CONFIG_FILE } from "@decisions/schema";
import type { RuleOver } from "../input.ts";
import { CURRENT, LOG } from "./examples.ts";

export const gateLoosened: RuleOver<"loosenings"> = {
  id: "gate-loosened",
  check: "history",
  level: "warning",
  summary:
    "The range lowers a rule's level, marks a ledger, raises the budget, drops a setting that guards, leaves a log unread from then on, gives a known status word another meaning, ignores or imports a log of ours, loses an imported ban, or changes the tool's copy in `.decisions/`. It also fires where the range repairs a config or a file that its base cannot read.",
  example: {
    given: { [LOG]: CURRENT },
    failing: { [CONFIG_FILE]: '{ "rules": { "record-removed": "off" } }\n' },
    passing: { [CONFIG_FILE]: '{ "rules": { "unmigrated": "error" } }\n' },
  },
  run: ({ loosenings = [] }) => loosenings,
};
