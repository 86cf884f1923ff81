import type { Rule } from "@decisions/schema";
import { bindingsOf, breachOf, searchCode } from "../bound-code.ts";
import { exampleRecord, LOG } from "../examples.ts";
import type { RuleInput } from "../input.ts";
import { atTitle, bindingLog, whyNoCodeIsBound } from "../input.ts";

export const missingCode: Rule<RuleInput> = {
  id: "missing-code",
  check: "code",
  level: "error",
  summary:
    "A tracked file lacks the text that an active record [Requires](bans.md) of it, or no file matches the glob.",
  example: {
    given: {
      [LOG]: exampleRecord("java.release", {
        rule: "Build for Java 17.",
        requires: ["`release = 17` in `*/build.gradle`"],
      }),
    },
    failing: { "api/build.gradle": "release = 11\n" },
    passing: { "api/build.gradle": "release = 17\n" },
  },
  outOfScope: whyNoCodeIsBound,
  *run(input) {
    const bindings = bindingsOf(input, "required");
    // Whether any file matches is asked of the whole tree, however few are searched.
    for (const binding of input.searched ? bindingsOf({ ...input, searched: undefined }, "required") : bindings) {
      if (binding.files.length > 0) continue;
      yield {
        ...atTitle(binding.record),
        ...breachOf(
          binding,
          `requires \`${binding.pattern}\` in ${binding.globs.join(", ")}, and there is no such file`,
          input,
        ),
      };
    }
    for (const found of searchCode(bindings, bindingLog(input).files, input)) {
      if ("couldNotCheck" in found) yield found;
      else if (found.matches.length === 0)
        yield {
          file: found.file,
          line: 1,
          ...breachOf(found.binding, `requires \`${found.binding.pattern}\` in this file`, input),
        };
    }
  },
};
