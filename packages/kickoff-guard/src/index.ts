import type { Rule } from "@decisions/schema";
import type { GuardInput } from "./input.ts";
import { brokenLink } from "./rules/broken-link.ts";
import { forbiddenPhrase } from "./rules/forbidden-phrase.ts";
import { planDrift } from "./rules/plan-drift.ts";
import { planHeader } from "./rules/plan-header.ts";
import { staleCitation } from "./rules/stale-citation.ts";

export { type Citation, citationsIn } from "./citations.ts";
export { type GuardInput, readDocs, STARTUP_DOCS } from "./input.ts";
export { type Doc, readDoc } from "./passages.ts";

export const rules: readonly Rule<GuardInput>[] = [forbiddenPhrase, staleCitation, brokenLink, planHeader, planDrift];
