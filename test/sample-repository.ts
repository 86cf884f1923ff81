// The repository of the README and the guide: a shop's ADRs, one of them superseded and one that the code has left.
const adr = (title, decision, status = "Accepted") =>
  `# ${title}\n\nDate: 2024-03-01\n\n## Status\n\n${status}\n\n## Context\n\nThe shop is growing.\n\n## Decision\n\n${decision}\n`;

export function fillWithAdrs(repo) {
  repo
    .put({
      "docs/adr/0001-use-mongodb.md": adr("1. Use MongoDB", "Orders live in MongoDB.", "Superseded by ADR-0002"),
      "docs/adr/0002-use-postgresql.md": adr("2. Use PostgreSQL", "Orders live in PostgreSQL."),
      "docs/adr/0003-retry-payments.md": adr("3. Retry payments", "We retry a failed payment at most three times."),
      "docs/adr/0004-fax-invoices.md": adr("4. Send invoices by fax", "Each invoice goes out through `src/fax.py`."),
      "src/charge.py": "# Backs off as ADR-3 says.\nATTEMPTS = 3\n",
      "src/fax.py": "LINES = 2\n",
    })
    .commit("Write the first ADRs", "2024-03-01");
  repo.put({ "src/fax.py": null }).commit("Send invoices by email", "2025-01-10");
}
