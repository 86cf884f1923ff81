import type { Rule } from "@decisions/schema";
import type { GuardInput } from "../input.ts";
import { brokenLink } from "./broken-link.ts";
import { forbiddenPhrase } from "./forbidden-phrase.ts";
import { planDrift } from "./plan-drift.ts";
import { planHeader } from "./plan-header.ts";
import { staleCitation } from "./stale-citation.ts";

export const rules: readonly Rule<GuardInput>[] = [forbiddenPhrase, staleCitation, brokenLink, planHeader, planDrift];
