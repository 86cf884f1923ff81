// The repository of the README's first screen: a team's ADRs, with a past in which one was reworded and one deleted.
const adr = (title, status, decision) =>
  `# ${title}\n\nDate: 2024-03-01\n\n## Status\n\n${status}\n\n## Context\n\nThe shop is growing.\n\n## Decision\n\n${decision}\n`;

const RETRIES = "design/adr/0003-retry-payments.md";
const retries = (times) => adr("3. Retry payments", "Accepted", `We retry a failed payment at most ${times} times.`);

export function fillWithAdrs(repo) {
  repo
    .put({
      "design/adr/0001-use-mongodb.md": adr("1. Use MongoDB", "Accepted", "Orders live in MongoDB."),
      "design/adr/0002-use-postgresql.md": adr(
        "2. Use PostgreSQL",
        "Accepted\n\nSupersedes [1. Use MongoDB](0001-use-mongodb.md)",
        "Orders live in PostgreSQL.",
      ),
      [RETRIES]: retries("three"),
      "design/adr/0004-no-card-numbers.md": adr("4. Store no card numbers", "Accepted", "We keep only a token."),
      "src/charge.py": "# Backs off as ADR-3 says.\nATTEMPTS = 3\n",
    })
    .commit("Write the first ADRs");
  repo.put({ "design/adr/0004-no-card-numbers.md": null }).commit("Clean up old docs");
  repo.put({ [RETRIES]: retries("ten") }).commit("Tidy the wording");
}
