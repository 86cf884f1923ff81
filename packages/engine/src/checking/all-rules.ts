import { staleCatalog } from "@decisions/catalog";
import { type GuardInput, rules as guardRules } from "@decisions/kickoff-guard";
import type { Rule } from "@decisions/schema";
import { rules as logRules, type RuleInput } from "@decisions/validator";

export const allRules: readonly Rule<RuleInput & GuardInput>[] = [...logRules, staleCatalog, ...guardRules];
