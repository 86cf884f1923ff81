import { allRules, review } from "@decisions/engine";
import { LOG, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

function firesOn(rule, side) {
  const { given = {}, meanwhile } = rule.example;
  const repo = new Sandbox({ [LOG]: "", ...given }).branch();
  if (meanwhile) {
    repo.git("switch", "--quiet", "main");
    repo.put(meanwhile).commit().git("switch", "--quiet", "work");
  }
  repo.put(rule.example[side]).commit();
  const { findings, checks = [] } = rule.summary.includes("Only `review`")
    ? review(repo.project())
    : repo.check({ base: "main", only: [rule.check] });
  expect(checks.filter(({ outcome }) => outcome === "could-not-check")).toEqual([]);
  return findings.filter((finding) => finding.rule === rule.id).map(({ severity }) => severity);
}

test.each(allRules.map((rule) => [rule.id, rule]))("%s fires on its failing example alone", (_, rule) => {
  expect(new Set(firesOn(rule, "failing"))).toEqual(new Set([rule.level]));
  expect(firesOn(rule, "passing")).toEqual([]);
});
