import { ALLOWANCES, CHANGE_TABLE, compareLogs, isRemoval } from "@decisions/history";
import { ARCHIVE, adr, file, LOG, logOf, record } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";

const asFiles = (side) => (typeof side === "string" ? { [LOG]: file(side) } : side);

function editsOf(before, after) {
  const history = compareLogs({ base: logOf(asFiles(before)), head: logOf(asFiles(after)) });
  const removals = history.changes.filter(isRemoval).map(() => ({ what: "removed" }));
  return [...removals, ...history.changes.flatMap(({ edits }) => edits), ...history.outside()];
}

const one = (fields = {}) => record("a.b", { body: "It is cheap.", ...fields });
const body = (text) => one({ body: text });
const labelled = (label, fields) => one(fields).replace("a.b.\n", `a.b.\n${label}\n`);
const retired = (reason) => ({ [ARCHIVE]: labelled(`**Retired:** ${reason}`, { status: "retired" }) });
const legacy = (status, title = "D-1: Gas", prose = "It is clean.") =>
  `## ${title}\n\n**Status:** ${status}\n\n${prose}\n`;
const swapped = (files, from, to) => {
  const entries = Object.entries(asFiles(files));
  if (!entries.some(([, text]) => text.replace(from, to) !== text)) throw new Error(`${from} changes nothing`);
  return Object.fromEntries(entries.map(([name, text]) => [name, text.replace(from, to)]));
};
const edit = (files, from, to) => [files, swapped(files, from, to)];
const table = (status, text = "Burn gas") =>
  `| ID | Decision | Status |\n|-|-|-|\n| D-1 | ${text} | ${status} |\n| D-2 | Dry wood | accepted |\n`;
const dated = (day) => `## ${day}\n\n### Gas\n\nDecision: Burn it.\n`;
const madr = (fields, rest = "# Gas\n\n## Decision\n\nBurn it.\n") => ({
  "doc/adr/0001-gas.md": `---\n${fields}\n---\n\n${rest}`,
});
const nth = (number, title, name = title) => ({
  [`doc/adr/000${number}-${name}.md`]: `# ${number}. ${title}\n\n## Status\n\nAccepted\n\n## Decision\n\nUse ${title}.\n`,
});

const madeRelative = (address, anchor = "") => [
  { ...adr(1), [LOG]: body(`[it](https://a.example/o/r/blob/${address})`) },
  { ...adr(1), [LOG]: body(`[it](../doc/adr/0001-topic.md${anchor})`) },
];

const ADR = swapped(adr(1), /$/, "\n## Consequences\n\nIt takes a day\n");
const endingIn = (text) => swapped(ADR, /$/, `\n---\n\n${text}\n`);
const LIST = "- **D-1:** Burn it.\n- **D-2:** Stack it.\n";
const BOLD = "- **Gas:** Burn it.\n- **Wood:** Stack it.\n";
const ENTRY = (number) => `### D-${number}: Topic ${number}\n\nDecision: Do ${number}.\n\n`;
const GROUPS = `## Kiln\n\n${ENTRY(1)}${ENTRY(2)}## Yard\n\n${ENTRY(3)}`;
const TWO = "## D-1: Gas\n\nDecision: Burn it.\n\nIt is clean.\n\n## D-2: Wood\n\nDecision: Stack it.\n";
const CITING = `${TWO}\n## D-3: Salt\n\nDecision: Add it.\n\nDo as D-2 says.\n`;
const FOOTER = "\n---\n\nAdd new decisions above this line.\n";
const PREAMBLE = "These bind every kiln in the yard.\n\n";
const INDEX = "## Index\n\n- [Gas](#d-1-gas), for heat\n- [Wood](#d-2-wood), for ash\n\n";
const CONTENTS = "## Contents\n\n- [Context](#context)\n- [Decision](#decision)\n\n";
const REVISED = swapped(ADR, "## Context", "## Changelog\n\n- 2024-03-01: First words\n\n## Context");
const OPTIONAL = swapped(ADR, "## Consequences", "## Consequences <!-- optional -->");
const PERMALINK = `https://a.example/o/book/blob/${"c0ffee42".repeat(5)}/kiln.md`;
const onForge = (from, to) => [from, to].map((path) => body(`[it](https://a.example/${path})`));
const HASH = "c0ffee42".repeat(5);
const citing = (link) => ({ ...nth(1, "gas"), [LOG]: body(`See ${link}, too.`) });
const GAS = "../doc/adr/0001-gas.md";
const LINTED = swapped(ADR, "## Context", "<!-- markdownlint-disable MD013 for the long table -->\n\n## Context");
const REMARK = "The night shift tried it for a month.";
const WILD = "*a ".repeat(2_000);
const RST = {
  "doc/adr/0001-gas.rst":
    "1. Gas\n######\n\nStatus\n******\n\nAccepted\n\nContext\n*******\n\nWood is *wet* in\nwinter.\n\nDecision\n********\n\nBurn it::\n\n  light --slow\n",
};
const ADOC = {
  "doc/adr/0001-gas.adoc":
    "= 1. Gas\n:status: accepted\n\n== Context\n\nWood is wet in\nwinter.\n\n== Decision\n\nBurn it.\n\n----\nlight --slow\n----\n",
};

/** Each case is: the kinds of its edits, what happened, the files before, and the files after. */
const CASES = {
  "adding, moving and archiving": [
    ["", "a new record", one(), `${one()}\n${record("c.d")}`],
    ["", "a move to another file", one(), { "docs/x.md": one() }],
    [
      "",
      "a swap of two namesakes",
      "## Gas\n\nOne *a*.\n\n## Gas\n\nTwo *b*.\n",
      "## Gas\n\nTwo _b_.\n\n## Gas\n\nOne _a_.\n",
    ],
    ["", "a list that gains a section, and is read otherwise", BOLD, `${BOLD}\n## Salt\n\nAdd it.\n`],
    ["prose", "the same, with a word changed", BOLD, `${BOLD.replace("Burn", "Sell")}\n## Salt\n\nAdd it.\n`],
    ["", "a misplaced record that leaves the archive", { [ARCHIVE]: one() }, { [ARCHIVE]: "", [LOG]: one() }],
    ["revived", "a closed record that leaves it", retired("Gone."), { [LOG]: retired("Gone.")[ARCHIVE] }],
    ["revived", "one that is made active there", ...edit(retired("Gone."), "status: retired", "status: active")],
    ["", "an ADR's new file name", nth(1, "gas"), nth(1, "gas", "fuel")],
    [
      "id",
      "a new number in that name",
      madr("status: accepted"),
      { "doc/adr/0002-gas.md": madr("status: accepted")["doc/adr/0001-gas.md"] },
    ],
  ],
  migrating: [
    ["migrated", "a Rule for an old entry", "## Gas\n\nBurn it.\n", record("a.b", { title: "Gas", body: "Burn it." })],
    [
      "migrated",
      "an old line that becomes the Rule",
      "## Gas\n\n**Decision:** Burn it.\n\nWhy.\n",
      record("a.b", { title: "Gas", rule: "Burn it.", body: "Why." }),
    ],
    [
      "migrated prose",
      "prose that is lost on the way",
      "## Gas\n\nBurn it.\n\nWhy.\n",
      record("a.b", { title: "Gas", body: "Why." }),
    ],
    [
      "migrated prose",
      "prose that is added on the way",
      "## Gas\n\nBurn it.\n",
      record("a.b", { title: "Gas", body: "Not now.\n\nBurn it." }),
    ],
    [
      "migrated",
      "a row that becomes a section",
      table("accepted"),
      `${record("a.b", { title: "Burn gas", body: "**ID:** D-1\n\n**Decision:** Burn gas\n\n**Status:** accepted" })}\n${record("c.d", { title: "Dry wood", body: "**ID:** D-2\n\n**Decision:** Dry wood\n\n**Status:** accepted" })}`,
    ],
    [
      "migrated",
      "an item that does",
      "- **D-1: Gas.** Burn it.\n",
      record("a.b", { title: "D-1: Gas", body: "Burn it." }),
    ],
    [
      "migrated prose",
      "one that loses a word",
      "- **D-1: Gas.** Never burn it.\n",
      record("a.b", { title: "D-1: Gas", body: "burn it." }),
    ],
    [
      "migrated reopened",
      "a link to a predecessor that moves",
      "## Oil\n\nBurn oil.\n\n## Gas\n\nSupersedes [oil](#oil).\n",
      {
        [LOG]: file(record("a.b", { title: "Gas", body: "Supersedes [oil](x.md#oil)." })),
        "docs/x.md": "## Oil\n\nBurn oil.\n",
      },
    ],
    [
      "migrated prose",
      "one that gains a word",
      "- **D-1: Gas.** Burn it.\n",
      record("a.b", { title: "D-1: Gas", body: "Never Burn it." }),
    ],
    ["block", "a block that is taken away", one(), "## About a.b\n\nIt is cheap.\n"],
  ],
  "the status word and links": [
    [
      "successor",
      "another successor",
      ...edit({ ...adr(1, "Superseded by ADR-0002"), ...adr(2), ...adr(3) }, "by ADR-0002", "by ADR-0003"),
    ],
    [
      "dropped-link",
      "an amendment that is dropped",
      ...edit({ ...adr(1), ...adr(2, "Accepted\n\nAmends ADR-0001") }, "\n\nAmends ADR-0001", ""),
    ],
    ["retired", "a keyed status", one(), one({ status: "superseded", supersededBy: ["c.d"] })],
    ["", "an amendment's link", one(), one({ amendedBy: ["c.d"] })],
    ["", "a rejected record that is proposed again", one({ status: "rejected" }), one({ status: "proposed" })],
    ["closed", "a status line", legacy("Accepted"), legacy("Superseded by D-2")],
    ["closed", "a first status", "## D-1: Gas\n\nIt is clean.\n", legacy("Deprecated")],
    ["closed", "a Status section", adr(1), adr(1, "Superseded by [2. Topic 2](0002-topic.md)")],
    ["", "a link under the status", adr(1), adr(1, "Accepted\n\nAmended by [2. Topic 2](0002-topic.md)")],
    ["closed", "a status in front matter", madr("status: accepted"), madr('status: "superseded by ADR-0002"')],
    [
      "",
      "an extension as the status",
      madr("status: accepted"),
      madr("status: extended-in-part by [0002](0002-wood.md)"),
    ],
    [
      "",
      "a Status section that moves",
      `## D-1: Gas\n\n### Why\n\nSo.\n\nAnd so.\n\nThus.\n\n### Status\n\nAccepted\n`,
      "## D-1: Gas\n\n### Status\n\nAccepted\n\n### Why\n\nSo.\n\nAnd so.\n\nThus.\n",
    ],
    ["", "a link in front matter", madr("status: accepted"), madr("status: accepted\nsupersedes: ADR-0002")],
    ["", "a labelled link", ...edit(legacy("Accepted"), "Accepted\n", "Accepted\n**Superseded by:** D-2\n")],
    [
      "",
      "a link's row",
      ...edit(
        madr("title: Gas", "|a|b|\n|-|-|\n|Status|Accepted|\n\n## Decision\n\nBurn it.\n"),
        "ed|\n",
        "ed|\n|Supersedes|ADR-0002|\n",
      ),
    ],
    ["", "a first Status section", swapped(ADR, "## Status\n\nAccepted\n\n", ""), ADR],
    ["closed", "a marker in a title", legacy("Accepted"), legacy("Accepted", "D-1: Gas (deprecated)")],
    ["", "a marker on a list item", ...edit(LIST, "Burn it.", "Burn it. (superseded by D-2)")],
    ["closed", "a status cell", table("accepted"), table("deprecated")],
    ["closed", "a status beside a reason", legacy("Accepted. We burn gas."), legacy("Superseded by D-2. We burn gas.")],
    [
      "closed prose",
      "the reason beside it",
      legacy("Accepted. We burn gas."),
      legacy("Superseded by D-2. We burn wood."),
    ],
    ["prose", "a status's qualifier", adr(1, "Accepted for billing only"), adr(1, "Accepted for all services")],
    [
      "prose",
      "the reason beside a link",
      ...edit(legacy("Accepted", "D-2: Gas", "Supersedes D-1 because oil is dear."), "oil", "gas"),
    ],
    ["prose", "a status line in keyed prose", body("Status: accepted"), body("Status: deprecated")],
    ["rule", "words that leave a Decision", ...edit(ADR, " 1 slowly", " slowly")],
    ["rule", "words that enter it", ...edit(ADR, "slowly", "very slowly")],
    ["rule", "another cell", table("accepted"), table("accepted", "Burn wood")],
    ["demoted", "a record in force that is rejected", one(), one({ status: "rejected" })],
    ["demoted", "a closed one that is proposed", legacy("Deprecated"), legacy("Proposed")],
  ],
  formatting: [
    ["", "wrapping", body("It is far\ncheaper."), body("It is\nfar cheaper.")],
    ["", "wrapping in Chinese", body("我们烧\n天然气。"), body("我们烧天\n然气。")],
    ["", "line ends", ...edit(one(), /\n/g, "\r\n")],
    [
      "",
      "emphasis",
      one({ title: "A *b*", rule: "Do *so*.", body: "***So***." }),
      one({ title: "A _b_", rule: "Do _so_.", body: "So." }),
    ],
    ["", "backticks around a name", body("Call fire(kiln) now."), body("Call `fire(kiln)` now.")],
    ["prose", "stars in a sum", body("It is 2*3*4."), body("It is 234.")],
    ["prose", "underscores in a file's name", body("Edit __init__.py now."), body("Edit init.py now.")],
    ["", "the same, as a formatter writes it", body("Edit __init__.py now."), body("Edit **init**.py now.")],
    [
      "restated",
      "wrapping that hides a label",
      ...edit("## D-1: Gas\n\nSo it is\nDecision: Burn it.\n", "is\n", "is "),
    ],
    ["rule", "a split that cuts the rule short", ...edit(swapped(ADR, "slowly.", "slowly. Or not."), " Or", "\n\nOr")],
    ["prose", "a space in code", body("Run `rm -r /tmp`."), body("Run `rm -r / tmp`.")],
    ["prose", "a strike", one(), body("It is ~~cheap~~.")],
    ["prose", "a comment around it", body("It is cheap.\n\nSo."), body("<!-- It is cheap. -->\n\nSo.")],
    ["prose", "a quote around it", one(), body("> It is cheap.")],
    ["prose", "a number's point", body("Heat to 1.5 bar."), body("Heat to 15 bar.")],
    ["", "decomposed accents and curly quotes", body("Café's."), body("Cafe\u0301’s.")],
    ["", "a paragraph that is split", body("One. Two."), body("One.\n\nTwo.")],
    ["", "table padding", body("|a|b|\n|-|-|\n|1|"), body("| a | b |\n| --- | --- |\n| 1 | |")],
    ["prose", "a value in the next cell", body("|a|b|\n|-|-|\n|1| |"), body("|a|b|\n|-|-|\n| |1|")],
    ["", "a padded row that is a record", ...edit(table("accepted"), "| Burn gas |", "|Burn gas    |")],
    ["", "a fence's mark and language", body("```\nmake\n```"), body("~~~sh\nmake\n~~~")],
    ["prose", "code that becomes a sentence", body("```\nmake\n```"), body("make")],
    ["prose", "a sentence that becomes code", body("make"), body("```\nmake\n```")],
    ["prose", "a space in a fence in a list", ...edit(body("- a\n\n  ```\n  a  b\n  ```"), "a  b", "a b")],
    ["", "the bullets of records", ...edit(LIST, /^-/gm, "1.")],
    [
      "prose",
      "the first cell of a row",
      ...edit(
        "| Who | Decision | Status |\n|-|-|-|\n| Ann | Burn gas | accepted |\n| Cy | Dry wood | accepted |\n",
        "Ann",
        "Bob",
      ),
    ],
    ["prose", "a space in a fence", body("```\na  b\n```"), body("```\na b\n```")],
    ["prose", "an indent in <pre>", body("<pre>\n a\n</pre>"), body("<pre>\na\n</pre>")],
    [
      "prose",
      "the words after a fence's language",
      body('```sh title="safe"\nmake\n```'),
      body('```sh title="unsafe"\nmake\n```'),
    ],
    ["", "a heading's last colon", ...edit(ADR, "## Context", "## Context:")],
    ["prose", "a heading's question mark", ...edit(ADR, "## Context", "## Context?")],
    ["prose", "a heading's capitals", ...edit(ADR, "## Context", "## context")],
    ["title", "those of code", one({ title: "Pass `-r` always" }), one({ title: "Pass `-R` always" })],
    ["title", "those of a unit", one({ title: "At most 5 kB" }), one({ title: "At most 5 kb" })],
    ["prose", "those of a sentence", ...edit(ADR, "when rushed", "when Rushed")],
    ["", "a separator", one(), `${one()}\n---\n`],
    ["", "bullets", body("* a\n* b"), body("- a\n\n- b")],
    ["prose", "nesting", body("- a\n- b"), body("- a\n  - b")],
    ["", "a list's later numbers", body("1. a\n1. b\n1. c"), body("1. a\n2. b\n3. c")],
    ["prose", "its first number", body("1. a\n2. b"), body("4. a\n5. b")],
    ["prose", "a nested list's first number", body("- a\n\n  1. b"), body("- a\n\n  3. b")],
    [
      "",
      "the order of labels and bans",
      one({ forbids: ["`a` in `x`", "`b` in `y`"] }),
      one({ forbids: ["`b` in `y`", "`a` in `x`"] }),
    ],
    ["", "the separator between fields", ...edit(one(), / · /g, " | ")],
    ["prose", "a word between fields", ...edit(one(), " · ", " never ")],
    ["", "a token's comment", one(), `${one()}\n<!-- [decisions-edit: a.b] typo -->\n`],
    ["", "markup too wild to parse, wrapped", body(WILD), body(WILD.replace(" ", "\n"))],
    ["prose", "the same, reworded", body(`${WILD}b`), body(`${WILD}c`)],
    ["", "reStructuredText, wrapped", ...edit(RST, "in\nwinter", "in winter")],
    ["prose", "the same, reworded", ...edit(RST, "wet", "dry")],
    ["prose", "the same, struck", ...edit(RST, "*wet*", ":strike:`wet`")],
    ["", "its code, indented further", ...edit(RST, "  light", "    light")],
    ["", "its code's language", ...edit(swapped(RST, "it::", "it.\n\n.. code-block:: sh"), ":: sh", ":: bash")],
    ["", "a language in AsciiDoc", ...edit(ADOC, "----\nlight", "[source,sh]\n----\nlight")],
    ["prose", "the same words in Markdown", ...edit(body("<!-- [source,gas] -->\n\nSo."), "gas", "oil")],
    ["", "AsciiDoc, wrapped", ...edit(ADOC, "in\nwinter", "in winter")],
    ["closed", "its status", ...edit(ADOC, "accepted", "deprecated")],
    ["prose", "its code", ...edit(ADOC, "--slow", "--fast")],
  ],
  "links and definitions": [
    [
      "",
      "a reference link made inline",
      `${body("See [it][1].")}\n[1]: https://a.example\n`,
      body("See [it](https://a.example)."),
    ],
    ["link", "its definition", ...edit(`${body("See [it][1].")}\n[1]: https://a.example\n`, "a.example", "b.example")],
    ["outside", "a definition that nothing cites", `${one()}\n[spec]: https://a.example\n`, one()],
    ["prose", "the same in an ADR", swapped(ADR, /$/, "\n[spec]: https://a.example\n"), ADR],
    ["", "a footnote, wrapped", body("So.[^1]\n\n[^1]: One two."), body("So.[^a]\n\n[^a]:\n    One\n    two.")],
    ["prose", "a footnote, reworded", ...edit(`${body("So.[^1]")}\n[^1]: Measured.\n`, "Measured", "Guessed")],
    [
      "",
      "a link that follows its record",
      `${body("See [it](#about-cd).")}\n${record("c.d")}`,
      { [LOG]: file(body("See [it](x.md#about-cd).")), "docs/x.md": record("c.d") },
    ],
    [
      "link",
      "one to another record",
      ...edit([body("[it](#about-cd)"), record("c.d"), record("e.f")].join("\n"), "(#about-cd)", "(#about-ef)"),
    ],
    ["link", "one to another section", ...edit(body("[it](#a)\n\n### A\n\n### B"), "(#a)", "(#b)")],
    [
      "",
      "an image in HTML that follows its record",
      body('<img src="a.png">'),
      { "docs/b/x.md": body('<img src="../a.png">') },
    ],
    [
      "stranded-link",
      "one that is left as it was",
      body('<img src="a.png">'),
      { "docs/b/x.md": body('<img src="a.png">') },
    ],
    ["link", "a query", body("[it](a.md?x=1)"), body("[it](a.md?x=2)")],
    ["prose", "a link's title", body('[it](a.md "good")'), body('[it](a.md "bad")')],
    ["mended-link", "http made https", body("[it](http://a.example/x)"), body("[it](https://a.example/x)")],
    ["link", "another folder of a site", ...edit(body("[it](https://a.example/allowed/a.html)"), "allowed", "banned")],
    ["mended-link", "a commit in a renamed repository", ...edit(body(`[it](${PERMALINK})`), "/book/", "/manual/")],
    ["mended-link", "an issue in a renamed repository", ...onForge("o/book/issues/12", "o/manual/issues/12")],
    ["mended-link", "one with a new owner", ...onForge("o/book/pulls/12", "p/book/pulls/12")],
    ["link", "one with both new", ...onForge("o/book/issues/12", "p/manual/issues/12")],
    ["mended-link", "a commit there", ...onForge(`o/book/blob/${HASH}/a.md`, `p/manual/blob/${HASH}/a.md`)],
    [
      "mended-link",
      "a file pinned on Gitea",
      ...onForge("o/book/src/branch/main/a.md", `o/book/src/commit/${HASH}/a.md`),
    ],
    ["mended-link", "a raw file's branch", ...onForge("o/book/master/a.png", "o/book/main/a.png")],
    [
      "mended-link",
      "one made secure too",
      body("[it](http://a.example/o/r/blob/master/a)"),
      body("[it](https://a.example/o/r/blob/main/a)"),
    ],
    ["link", "that branch in a fork", ...onForge("o/book/blob/master/a.md", "p/book/blob/main/a.md")],
    ["link", "that of another repository", ...onForge("o/book/blob/master/a.md", "o/manual/blob/main/a.md")],
    ["link", "another tag", ...onForge("o/book/blob/v1/a.md", "o/book/blob/v2/a.md")],
    ["mended-link", "a request in one on GitLab", ...onForge("o/a/-/merge_requests/3", "o/b/-/merge_requests/3")],
    ["link", "another issue", ...onForge("o/book/issues/12", "o/manual/issues/13")],
    ["link", "a branch of another repository", ...onForge("o/book/blob/main/a.md", "o/manual/blob/main/a.md")],
    ["mended-link", "a renamed default branch", ...onForge("o/book/tree/master/src", "o/book/tree/main/src")],
    ["mended-link", "a file pinned to a commit", ...onForge("o/book/blob/main/a.md", `o/book/blob/${HASH}/a.md`)],
    ["link", "one that is unpinned", ...onForge(`o/book/blob/${HASH}/a.md`, "o/book/blob/main/a.md")],
    ["link", "another branch", ...onForge("o/book/blob/main/a.md", "o/book/blob/lax/a.md")],
    ["link", "another file of the renamed branch", ...onForge("o/book/blob/master/a.md", "o/book/blob/main/b.md")],
    ["prose", "another name for a link's target", citing(`[adr/0001-gas.md](${GAS})`), citing(`[ADR 1](${GAS})`)],
    ["prose", "a name that is not its target's", citing(`[adr/0001-gas.md](${GAS})`), citing(`[ADR 2](${GAS})`)],
    ["prose", "its stem for its number", citing(`[0001](${GAS}#decision)`), citing(`[0001-gas](${GAS}#decision)`)],
    ["prose", "another stem", citing(`[0001](${GAS})`), citing(`[0001-wood](${GAS})`)],
    [
      "prose",
      "a new name, and words after it",
      citing(`[0001](${GAS})`),
      { ...nth(1, "gas", "fuel"), [LOG]: body("See [ADR 1](../doc/adr/0001-fuel.md) never, too.") },
    ],
    ["prose", "another path as its text", ...edit(body("Only [src/db/a.ts](../src/db/a.ts)."), "[src/db", "[src/api")],
    ["prose", "an address cut to its start", ...edit(body("Only [src/db/a.ts](../src/db/a.ts)."), "/db/a.ts]", "]")],
    ["prose", "one cut to its end", ...edit(body("Only [src/db](../src/db)."), "[src/", "[")],
    ["", "one that is still the address", ...edit(body("Only [src/db/a.ts](../src/db/a.ts)."), "[src/", "[")],
    ["prose", "a name with more words", citing(`[ADR 1](${GAS})`), citing(`[not adr/ADR 1](${GAS})`)],
    ["prose", "words that give way to a name", citing(`[the old way](${GAS})`), citing(`[ADR 1](${GAS})`)],
    [
      "prose renumbered",
      "a link and its text that follow a doubled number",
      { ...nth(1, "wood"), ...citing(`[ADR-0001](${GAS})`) },
      { ...nth(1, "wood"), ...nth(2, "gas"), [LOG]: body("See [ADR-0002](../doc/adr/0002-gas.md), too.") },
    ],
    [
      "prose",
      "both led to another record",
      { ...nth(2, "wood"), ...citing(`[ADR-0001](${GAS})`) },
      { ...nth(2, "wood"), ...citing("[ADR-0002](../doc/adr/0002-wood.md)") },
    ],
    ["link", "another file of that commit", ...edit(body(`[it](${PERMALINK})`), "kiln", "wheel")],
    ["link", "the same on another host", ...edit(body(`[it](${PERMALINK})`), "a.example", "b.example")],
    [
      "link",
      "a link that gives way to another, a word further on",
      body("Use [gas](a.md) kilns now."),
      body("Use gas [kilns](b.md) now."),
    ],
    ["link", "the same, a word further back", body("Use gas [kilns](b.md) now."), body("Use [gas](a.md) kilns now.")],
    [
      "",
      "a link to a file whose record has moved",
      { [LOG]: body("[it](x.md)"), "docs/x.md": `${record("c.d")}\n${record("e.f")}` },
      { [LOG]: body("[it](y.md)"), "docs/x.md": record("e.f"), "docs/y.md": `${record("g.h")}\n${record("c.d")}` },
    ],
    [
      "link",
      "a link to another record of that file",
      { [LOG]: body("[it](x.md#about-ef)"), "docs/x.md": `${record("c.d")}\n${record("e.f")}` },
      { [LOG]: body("[it](y.md)"), "docs/x.md": record("e.f"), "docs/y.md": `${record("g.h")}\n${record("c.d")}` },
    ],
    [
      "mended-link",
      "a link in the rule, made https",
      ...edit(swapped(ADR, "slowly", "[slowly](http://a.example)"), "http:", "https:"),
    ],
    ["link", "another page", ...edit(body("[it](https://a.example/book/kiln.html)"), "kiln", "wheel")],
    [
      "",
      "a link that takes in another word",
      body("Use [gas](https://a.example) kilns now."),
      body("Use [gas kilns](https://a.example) now."),
    ],
    ["link", "one that is taken away", body("Use [gas](https://a.example)."), body("Use gas.")],
    ["mended-link", "a forge's address of a record, made relative", ...madeRelative("main/doc/adr/0001-topic.md")],
    ["mended-link", "the same, with its anchor", ...madeRelative("main/doc/adr/0001-topic.md#status", "#status")],
    ["link", "the same, with another anchor", ...madeRelative("main/doc/adr/0001-topic.md#status", "#context")],
    ["link", "the same, for another file", ...madeRelative("main/doc/adr/0002-topic.md")],
    ["link", "the same, at a tag", ...madeRelative("v1.0/doc/adr/0001-topic.md")],
    ["link", "the same, for no record", body("[it](https://a.example/o/r/blob/main/docs/a.md)"), body("[it](a.md)")],
    ["", "a link's text that spells its address", ...edit(body("[a.md](https://a.example/b/a.md)"), "[a", "[b/a")],
    ["prose", "one that only ends like it", ...edit(body("[not-ok.md](https://a.example/not-ok.md)"), "[not-", "[")],
    [
      "link",
      "a link whose record has moved, and that leads to another",
      [body("[it](#about-cd)"), record("c.d"), record("e.f")].join("\n"),
      { [LOG]: file(body("[it](#about-ef)"), record("e.f")), "docs/x.md": record("c.d") },
    ],
    ["mended-link prose", "one that follows a new heading", ...edit(body("[it](#aa)\n\n### Aa"), /aa\b/gi, "bb")],
    [
      "mended-link",
      "a definition that nothing cites, made https",
      ...edit(swapped(ADR, /$/, "\n[spec]: http://a.example\n"), "http:", "https:"),
    ],
    [
      "",
      "a definition that is a comment, set apart",
      ...edit(swapped(ADR, /$/, "[//]: # (Ask Ann)\n"), "day\n", "day\n\n"),
    ],
    ["link", "https made http", body("[it](https://a.example/x)"), body("[it](http://a.example/x)")],
    ["link", "another host", body("[it](http://a.example/x)"), body("[it](https://b.example/x)")],
    ["mended-link", "a dead anchor", ...edit(`${body("[it](#gone)")}\n${record("c.d")}`, "#gone", "#about-cd")],
    ["link", "a dead anchor for another", ...edit(body("[it](#gone) "), "#gone", "#lost")],
  ],
  "a keyed block": [
    ["signals", "Signals", one({ signals: "gas" }), one({ signals: "heat" })],
    ["signals", "paths", one({ signals: "gas · paths: `src/`" }), one({ signals: "gas" })],
    ["mechanics", "Mechanics", one(), one({ mechanics: "docs/a.md" })],
    ["field", "a review date", one({ reviewBy: "2026-01-01" }), one({ reviewBy: "2027-01-01" })],
    ["rule", "the Rule", one(), one({ rule: "Do not." })],
    ["forbids", "a ban", one({ forbids: ["`a` in `x`"] }), one({ forbids: ["`a` in `x/y`"] })],
    ["title", "the title", one(), one({ title: "Other" })],
    ["prose rule title", "all but its key and date", one(), one({ title: "Other", rule: "Do not.", body: "So." })],
    ["key", "the key", one(), one({ key: "a.c" })],
    ["date", "the date", one(), one({ since: "2026-01-11" })],
    ["decider", "the decider", one({ decidedBy: "ops" }), one({ decidedBy: "dev" })],
    ["retired status-remark", "a reason for retiring it", one(), { [LOG]: file(), ...retired("Gone.") }],
    ["reason", "another reason", retired("Gone."), retired("Never was.")],
    ["repair", "a missing key", one().replace("`key: a.b` · ", ""), one()],
    ["repair", "an impossible date", one({ since: "2026-02-30" }), one({ since: "2026-02-28" })],
    ["repair", "a missing Rule", one({ rule: undefined }), one()],
    [
      "rule",
      "the same on a closed record",
      { [ARCHIVE]: one({ status: "retired", rule: undefined }) },
      { [ARCHIVE]: one({ status: "retired" }) },
    ],
  ],
  "boxes and proposals": [
    ["box", "a ticked box", body("- [ ] do it"), body("- [x] do it")],
    ["box prose", "its words too", body("- [ ] do it"), body("- [x] do less")],
    ["box", "a box in a proposal", ...edit(one({ status: "proposed", body: "- [ ] do it" }), "[ ]", "[x]")],
    ["proposal", "a proposal", one({ status: "proposed" }), one({ status: "proposed", rule: "Other." })],
    [
      "proposal",
      "one that is accepted, reworded",
      one({ status: "proposed" }),
      one({ body: "New.", since: "2026-05-05" }),
    ],
    ["prose", "a rejected one", one({ status: "rejected" }), one({ status: "rejected", body: "New." })],
    ["removed", "a proposal that is deleted", one({ status: "proposed" }), ""],
  ],
  "front matter": [
    ["front-matter", "tags", madr("tags: [a]"), madr("tags: [a, b]")],
    ["", "their layout", madr("tags: [a, b]"), madr("tags:\n  - 'a'\n  - 'b'")],
    ["front-matter", "paths", madr("paths: [src]"), madr("paths: [lib]")],
    ["title", "a title", madr("title: Gas"), madr("title: Wood")],
    ["date", "a date", madr("date: 2024-01-01"), madr("date: 2024-01-02")],
    ["rule", "a sign in a rule", madr("decision: Cool to -5 degrees"), madr("decision: Cool to 5 degrees")],
    ["rule", "another", madr("decision: Stop at heat > 5"), madr("decision: Stop at heat - 5")],
    ["", "a rule that is folded", madr("decision: Burn gas now"), madr("decision: >-\n  Burn gas\n  now")],
    ["title", "a second title", madr("status: accepted"), madr("status: accepted\ntitle: Wood")],
    ["rule", "a rule", madr("decision: Burn gas."), madr("decision: Burn wood.")],
    [
      "restated",
      "a title that moves there",
      madr("status: accepted"),
      madr("status: accepted\ntitle: Gas", "## Decision\n\nBurn it.\n"),
    ],
    [
      "title",
      "and changes on the way",
      madr("status: accepted"),
      madr("status: accepted\ntitle: Wood", "## Decision\n\nBurn it.\n"),
    ],
    [
      "title",
      "a title's capitals",
      ...edit(madr("title: Burn Dry Wood", "## Decision\n\nBurn it.\n"), "Dry Wood", "dry wood"),
    ],
    ["restated", "a date that had its month's name", swapped(ADR, "2024-03-01", "2024-March-1"), ADR],
    ["restated", "a date in another form", ...edit(ADR, "2024-03-01", "1 March 2024")],
    [
      "prose",
      "a date that goes with the words after it",
      swapped(ADR, "03-01\n", "03-01\n\nFor the yard\n"),
      swapped(ADR, "Date: 2024-03-01\n", ""),
    ],
    [
      "restated",
      "a date that moves there from a list",
      madr("status: accepted", "# Gas\n\n- Date: 2024-01-01\n\n## Decision\n\nBurn it.\n"),
      madr("status: accepted\ndate: 2024-01-01"),
    ],
    [
      "restated",
      "one that moves back",
      madr("status: accepted\ndate: 2024-01-01"),
      madr("status: accepted", "# Gas\n\n- Date: 2024-01-01\n\n## Decision\n\nBurn it.\n"),
    ],
    ["date", "another date", ...edit(ADR, "2024-03-01", "2 March 2024")],
  ],
  furniture: [
    ["licence", "a licence comment", ...edit(ADR, /^/, "<!-- SPDX-License-Identifier: MIT -->\n\n")],
    ["prose", "another comment", ...edit(ADR, /^/, "<!-- Not for the yard. -->\n\n")],
    ["directive", "a comment for a linter", ...edit(ADR, /^/, "<!-- vale off -->\n\n")],
    ["", "a formatter's bare command", ...edit(ADR, "## Context", "<!-- prettier-ignore -->\n## Context")],
    [
      "",
      "one with rules",
      ...edit(ADR, "## Context", "## Context <!-- markdownlint-disable-line MD024 no-bare-urls -->"),
    ],
    ["", "one between two items", ...edit(body("1. Gas\n2. Wood"), "2.", "   <!-- markdownlint-disable MD013 -->\n2.")],
    ["directive", "a remark in such a comment", ...edit(LINTED, "long", "short")],
    ["prose", "one inside a paragraph", ...edit(ADR, "a day", "a day <!-- prettier-ignore or never -->")],
    [
      "prose",
      "text between two of them",
      ...edit(body("<!-- vale off --> Never. <!-- vale on -->"), "Never", "Always"),
    ],
    [
      "prose",
      "a comment about a linter",
      ...edit(swapped(ADR, /^/, "<!-- Prettier must run. -->\n\n"), "must", "must not"),
    ],
    ["directive", "a rule for one", ...edit(ADR, /^/, "<!-- vale Yard.Passive = NO -->\n\n")],
    ["directive", "an anchor", ...edit(ADR, "## Context", '<a id="why"></a>\n\n## Context')],
    ["directive", "a label in reStructuredText", ...edit(RST, /^/, ".. _gas:\n\n")],
    ["contents", "a table of contents", ...edit(ADR, "## Status", `${CONTENTS}## Status`)],
    [
      "contents prose",
      "one with a rule in it",
      ...edit(ADR, "## Status", `${CONTENTS}Never fire at night.\n\n## Status`),
    ],
    [
      "contents prose",
      "one under other words",
      ...edit(ADR, "## Status", `${CONTENTS.replace("Contents", "Void")}## Status`),
    ],
    ["contents", "one in German", ...edit(ADR, "## Status", `${CONTENTS.replace("Contents", "Inhalt")}## Status`)],
    ["footer", "an ADR's footer", ...edit(endingIn("This document was last updated in May 2024."), "May", "June")],
    ["footer", "one in German", ...edit(endingIn("*Zuletzt geändert: Mai 2024*"), "Mai", "Juni")],
    ["footer", "a copyright", ...edit(endingIn("© 2024 The Yard"), "2024 The", "2025 The")],
    ["footer", "a way back", ...edit(endingIn("Back to the list"), "list", "index")],
    [
      "prose",
      "a footer's words with no separator",
      ...edit(madr("title: Gas\nstatus: accepted", "Burn it.\n\nBack to the list\n"), "list", "yard"),
    ],
    ["prose", "prose after a separator", ...edit(endingIn("Never fire in May."), "May", "June")],
    ["prose", "the same, with a footer's words in it", ...edit(endingIn("We fall back to wood."), "wood", "oil")],
    ["prose", "the same, that opens with one", ...edit(endingIn("Modified kilns burn wood."), "wood", "oil")],
    ["prose", "the same, above a footer", ...edit(endingIn("Never burn wood.\n\nUpdated in 2024"), "wood", "oil")],
    ["", "a log's footer that stays last", TWO + FOOTER, `${TWO}\n## D-3: Salt\n\nDecision: Add it.\n${FOOTER}`],
    ["footer", "one that is reworded", ...edit(TWO + FOOTER, "new decisions", "further decisions")],
  ],
  upkeep: [
    ["prose", "tags", ...edit(swapped(ADR, "Date:", "- Tags: kiln\n- Date:"), "kiln", "kiln, gas")],
    [
      "prose",
      "the day of the last edit",
      ...edit(swapped(ADR, "Date:", "Last updated: 2024-05-01\nDate:"), "05-01", "06-01"),
    ],
    [
      "prose",
      "an update that says more",
      ...edit(swapped(ADR, "Date:", "Updated: 2024-05-01, for gas\nDate:"), "gas", "oil"),
    ],
    ["appended", "a date of review", ...edit(ADR, "2024-03-01", "2024-03-01\n\nNext review: 2025-03-01")],
    ["prose", "one that shares a line", ...edit(ADR, "2024-03-01", "2024-03-01 | Review: 2025-03-01")],
    ["prose", "another field that does", ...edit(ADR, "2024-03-01", "2024-03-01 | Expires: 2025-03-01")],
    [
      "prose",
      "one that takes other words' place",
      ...edit(swapped(ADR, "Date:", "Yard only\n\nDate:"), "only", "| Review: 2025-03-01"),
    ],
    [
      "prose",
      "a label's words in a sentence",
      ...edit(swapped(ADR, "Date:", "Void\n\nDate:"), "Void", "Void review: 2025-03-01"),
    ],
    ["prose", "the same further down", ...edit(ADR, "a day", "a day | Review: 2025-03-01")],
    ["prose", "tags in French", ...edit(swapped(ADR, "Date:", "- Mots-clés : four\n- Date:"), "four", "gaz")],
    [
      "prose",
      "a sentence under that label",
      ...edit(swapped(ADR, "Date:", "- Tags: on every pot\n- Date:"), "every", "no"),
    ],
    [
      "prose",
      "that label in a section",
      ...edit(swapped(ADR, "rushed.", "rushed.\n\nLabels: needed"), "needed", "none"),
    ],
    ["prose", "that label in an entry", ...edit(legacy("Accepted", "D-1: Gas", "Labels: needed"), "needed", "none")],
    ["appended", "a new line of revisions", ...edit(REVISED, "words\n", "words\n- 2024-04-01: Typos\n")],
    [
      "announced-change",
      "a dated line inside an item",
      ...edit(LIST.replace("it.\n", "it.\n  - Slowly\n"), "  - ", "  - 2024-04-01: Not now\n  - "),
    ],
    ["prose", "one with no date", ...edit(REVISED, "words\n", "words\n- Fire fast\n")],
    ["prose", "an old one", ...edit(REVISED, "First", "Last")],
    ["appended", "a paragraph under them", ...edit(REVISED, "words\n", "words\n\nFrom 2024-04-01 we fire fast.\n")],
    ["appended", "a link above the sections", ...edit(ADR, "## Status", "See also [the kiln](kiln.md)\n\n## Status")],
    [
      "prose",
      "a sentence with a link",
      ...edit(ADR, "## Status", "We now always follow [the kiln](kiln.md)\n\n## Status"),
    ],
    ["appended", "a bare link there", ...edit(ADR, "## Status", "[Not for the yard](yard.md)\n\n## Status")],
    ["appended", "a link under the status", adr(1), adr(1, "Accepted\n\nClarified by [the kiln](kiln.md)")],
    ["prose", "one that narrows it", adr(1), adr(1, "Accepted\n\nOnly for [the kiln](kiln.md)")],
    ["prose", "one in a sentence", adr(1), adr(1, "Accepted\n\nWe now always follow [the kiln](kiln.md)")],
    ["prose", "an exception in an entry", ...edit(TWO, "It is clean.", "Except [here](a.md)\n\nIt is clean.")],
    ["appended", "a link in the Context", ...edit(ADR, "rushed.", "rushed.\n\nSee [the kiln](kiln.md)")],
    [
      "prose",
      "a template's comment",
      { ...OPTIONAL, "doc/adr/0002-b.md": "# 2. B\n\n## Decision <!-- optional -->\n\nDo.\n" },
      { ...ADR, "doc/adr/0002-b.md": "# 2. B\n\n## Decision <!-- optional -->\n\nDo.\n" },
    ],
    [
      "prose",
      "words in its place",
      { ...OPTIONAL, "doc/adr/0002-b.md": "# 2. B\n\n## Decision <!-- optional -->\n\nDo.\n" },
      {
        ...swapped(OPTIONAL, "<!-- optional -->", "ignored"),
        "doc/adr/0002-b.md": "# 2. B\n\n## Decision <!-- optional -->\n\nDo.\n",
      },
    ],
    ["prose", "a comment of its own", OPTIONAL, ADR],
  ],
  groups: [
    ["group", "a move under another heading", GROUPS, `## Kiln\n\n${ENTRY(1)}## Yard\n\n${ENTRY(3)}${ENTRY(2)}`],
    ["group", "one that empties a group", GROUPS, `## Kiln\n\n${ENTRY(1)}${ENTRY(2)}${ENTRY(3)}`],
    ["", "a move within a group", GROUPS, `## Kiln\n\n${ENTRY(2)}${ENTRY(1)}## Yard\n\n${ENTRY(3)}`],
    ["", "a new group of new records", GROUPS, `${GROUPS}## Shed\n\n${ENTRY(4)}`],
    ["outside", "a group's new name", ...edit(GROUPS, "## Yard", "## Shed")],
    ["date outside", "a group's new date", dated("2026-01-10"), dated("2026-01-11")],
  ],
  "what comes with a status": [
    ["retired status-remark", "a remark", adr(1), adr(1, "Deprecated since the kiln was sold")],
    ["status-remark", "a day with a word that means the same", adr(1), adr(1, "Implemented on 2024-06-01")],
    ["prose", "a qualifier that goes with such a word", adr(1, "Accepted for billing only"), adr(1, "Approved")],
    ["prose", "a qualifier that comes with one", adr(1), adr(1, "Approved for billing only")],
    [
      "retired status-remark",
      "a sentence after it",
      legacy("Accepted. We burn gas."),
      legacy("Deprecated. We burn gas. It ran out."),
    ],
    [
      "closed prose",
      "a word in an old sentence after it",
      legacy("Accepted. We do burn."),
      legacy("Deprecated. We do not burn."),
    ],
    ["prose", "one in an item that gains a link", ...edit(LIST, "Burn it.", "Burn not it. Superseded by D-2.")],
    ["prose", "one in an item that gains a marker", ...edit(LIST, "Burn it.", "Burn not it (superseded by D-2)")],
    [
      "prose",
      "a strike there",
      ...edit(swapped(LIST, "Burn", "Do not burn"), "not burn it.", "~~not~~ burn it. (superseded by D-2)"),
    ],
    [
      "reopened status-remark",
      "a strike that goes as it returns to force",
      legacy("Deprecated", "D-1: Gas", "~~It is clean.~~"),
      legacy("Accepted"),
    ],
    [
      "prose",
      "a qualifier for an old link",
      adr(1, "Accepted\n\nAmended by ADR-0002"),
      adr(1, "Accepted\n\nAmended by ADR-0002 at night"),
    ],
    [
      "retired rule",
      "a strike through a keyed Rule",
      one({ rule: "Burn gas." }),
      one({ status: "retired", rule: "~~Burn gas.~~" }),
    ],
    [
      "closed prose",
      "words that open an old sentence",
      legacy("Accepted. Ann burns."),
      legacy("Deprecated. Never Ann burns."),
    ],
    ["retired status-remark", "a paragraph under it", adr(1), adr(1, `Deprecated\n\n${REMARK}`)],
    ["prose", "the same, with no new status", adr(1), adr(1, `Accepted\n\n${REMARK}`)],
    ["closed prose", "a reason that goes with it", adr(1, `Accepted\n\n${REMARK}`), adr(1, "Deprecated")],
    [
      "retired status-remark",
      "a banner",
      ...edit(ADR, "Date:", "> [!WARNING]\n> Superseded by [ADR-0002](0002-topic.md).\n\nDate:"),
    ],
    [
      "retired status-remark",
      "a banner on a keyed record",
      one(),
      one({ status: "retired", body: "> No longer so.\n\nIt is cheap." }),
    ],
    ["prose retired", "a word in its prose", one(), one({ status: "retired", body: "It is not cheap." })],
    [
      "prose",
      "a rule beside a link in the Decision",
      ...edit(ADR, "slowly.", "slowly.\n\nAmended by ADR-0002. Fire fast."),
    ],
    ["closed status-remark", "a new date", adr(1), swapped(adr(1, "Deprecated"), "2024-03-01", "2025-01-01")],
    [
      "closed prose",
      "a paragraph in its Context",
      adr(1),
      swapped(adr(1, "Deprecated"), "rushed.", `rushed.\n\n${REMARK}`),
    ],
    [
      "closed status-remark",
      "a strike through its text",
      legacy("Accepted"),
      legacy("Deprecated", "D-1: Gas", "~~It is clean.~~"),
    ],
    ["closed", "one through its title", legacy("Accepted"), legacy("Deprecated", "D-1: ~~Gas~~")],
    [
      "closed status-remark title",
      "one through a word of it",
      legacy("Accepted", "D-1: No gas"),
      legacy("Deprecated", "D-1: ~~No~~ gas"),
    ],
    [
      "closed status-remark",
      "one up to a full stop",
      legacy("Accepted"),
      legacy("Deprecated", "D-1: Gas", "~~It is clean~~."),
    ],
    ["closed prose", "one through a word", legacy("Accepted"), legacy("Deprecated", "D-1: Gas", "It ~~is~~ clean.")],
    ["prose", "one with no new status", legacy("Accepted"), legacy("Accepted", "D-1: Gas", "~~It is clean.~~")],
  ],
  "the end of a record": [
    ["announced-change", "a section", ...edit(ADR, /$/, "\n## Outcome\n\nIt held.\n")],
    ["prose", "a paragraph on an old entry", ...edit(TWO, "clean.\n", "clean.\n\nIt shipped in May.\n")],
    ["prose", "a labelled line", ...edit(TWO, "clean.\n", "clean.\n**Outcome:** It shipped.\n")],
    [
      "prose",
      "a paragraph above a closing comment",
      ...edit(swapped(ADR, /$/, "\n<!-- end -->\n"), "day\n", "day\n\nIt held.\n"),
    ],
    ["prose", "a longer last sentence", ...edit(ADR, "a day", "a day unless we hurry")],
    ["prose", "the same on the next line", ...edit(ADR, "a day", "a day\nunless we hurry")],
    ["prose", "a paragraph further up", ...edit(ADR, "rushed.", "rushed.\n\nIt held.")],
    ["prose", "a paragraph on a keyed record", one(), body("It is cheap.\n\nMostly.")],
    ["prose", "a first rule", ...edit(legacy("Accepted"), /$/, "\n**Decision:** Burn wood.\n")],
    ["ban-added", "a ban", ...edit(ADR, /$/, "\n**Forbids:** `wood` in `src/**`\n")],
  ],
  numbers: [
    [
      "renumbered",
      "a doubled number",
      { ...nth(1, "gas"), ...nth(1, "wood") },
      { ...nth(1, "gas"), ...nth(2, "wood") },
    ],
    ["renumbered", "a doubled own id", TWO.replace("D-2", "D-1"), TWO],
    ["renumbered", "a seq beside a namesake", one(), `${one({ title: "Other", body: "So." })}\n${one({ seq: 2 })}`],
    ["id", "a seq with none", one(), one({ seq: 2 })],
    ["prose renumbered", "a citation that follows it", CITING.replace(/D-2/g, "D-1"), CITING],
    [
      "id prose",
      "a citation by a number that is now doubled",
      CITING.replace("as D-2", "as D-1"),
      CITING.replace("D-1", "D-2"),
    ],
    [
      "id",
      "two records with one text that swap numbers",
      "## D-1: Gas\n\nSo.\n\n## D-2: Wood\n\nSo.\n",
      "## D-2: Gas\n\nSo.\n\n## D-1: Wood\n\nSo.\n",
    ],
    ["prose", "a citation of another record", ...edit(CITING, "as D-2", "as D-1")],
    [
      "id",
      "numbers that all move up",
      { ...nth(1, "gas"), ...nth(2, "wood") },
      { ...nth(2, "gas"), ...nth(3, "wood") },
    ],
    ["prose", "a link's text that takes its file's number", ...edit(body("See [ADR 4](0005-a.md)."), "ADR 4", "ADR 5")],
    ["prose", "one that leaves that", ...edit(body("See [ADR 5](0005-a.md)."), "ADR 5", "ADR 4")],
    ["prose", "a number in it that is no id", ...edit(body("Fire [4 times](0005-a.md)."), "[4", "[5")],
    ["prose", "a placeholder that does", ...edit(body("See [ADR NN](0005-a.md)."), "NN", "5")],
    [
      "renumbered",
      "a draft's number",
      swapped(nth(2, "gas"), "# 2.", "# ADR-XXX:"),
      swapped(nth(2, "gas"), "# 2.", "# ADR-002:"),
    ],
    [
      "title",
      "the same, with a new title",
      swapped(nth(2, "gas"), "# 2.", "# XXX."),
      swapped(nth(2, "gas"), "# 2. gas", "# 2. oil"),
    ],
    ["renumbered", "a draft's number in a log", TWO.replace("D-2", "D-XXX"), TWO],
    ["rule", "that draft's decision", ...edit(TWO.replace("D-2", "D-XXX"), "Stack it", "Sell it")],
    ["renumbered", "a first number", legacy("Accepted", "Gas"), legacy("Accepted", "D-1: Gas")],
    ["restated", "a title that takes its file's number", swapped(nth(2, "gas"), "# 2.", "# 1."), nth(2, "gas")],
    ["title", "one that leaves it", ...edit(nth(2, "gas"), "# 2.", "# 1.")],
    ["id", "one that is not doubled", nth(1, "gas"), nth(2, "gas")],
    ["title", "a doubled one with a new title", TWO.replace("D-2", "D-1"), TWO.replace("Wood", "Dry wood")],
  ],
  "outside the records": [
    ["outside", "a preamble that is reworded", ...edit(PREAMBLE + TWO, "every", "no")],
    ["outside", "one that is deleted", PREAMBLE + TWO, TWO],
    ["outside", "one that is lengthened", ...edit(PREAMBLE + TWO, "yard.", "yard, but one.")],
    ["outside-added", "one that is new", TWO, PREAMBLE + TWO],
    ["", "one that is wrapped", ...edit(PREAMBLE + TWO, "every ", "every\n")],
    ["", "one that moves with its file", PREAMBLE + TWO, { "LOG.md": file(PREAMBLE + TWO) }],
    [
      "",
      "a title that goes with its file, and that another file has too",
      { "a.md": file(one()), "b.md": file(record("c.d")) },
      { "b.md": file(record("c.d"), one()) },
    ],
    [
      "index",
      "an index that is reworded as a record is added",
      INDEX + TWO,
      `${INDEX.replace("heat", "light")}${TWO}\n## D-3: Salt\n\nDecision: Add it.\n`,
    ],
    ["index", "an index", ...edit(INDEX + TWO, "for heat", "for light")],
    [
      "",
      "its line for a new record",
      INDEX + TWO,
      `${INDEX.replace(/\n$/, "- [Salt](#d-3-salt), for glaze\n\n")}${TWO}\n## D-3: Salt\n\nDecision: Add it.\n`,
    ],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.each(cases)("%j for %s", (kinds, _name, before, after) => {
    const found = new Set(editsOf(before, after).map(({ what }) => what));
    expect([...found].sort().join(" ")).toBe(kinds);
  });
});

describe("the table", () => {
  const reported = Object.entries(CHANGE_TABLE).filter(([, [verdict]]) => verdict !== "free");

  test("has a case or an example for every kind of edit", () => {
    const tested = ALLOWANCES.map(({ what }) => what).concat(
      Object.values(CASES).flatMap((cases) => cases.flatMap(([kinds]) => kinds.split(" "))),
    );
    expect(reported.map(([kind]) => kind).filter((kind) => !tested.includes(kind))).toEqual([]);
  });
});

describe("an edit", () => {
  test.each([
    [
      "Logs that are wet—from rain are left, rather then burnt, in teh yard.",
      "Logs that are wet from rain are left, rather than burnt, in the yard.",
    ],
    [
      "Stack it (dry wood first) by the old north wall at dusk.",
      "Stack it (wood first) by the old north wall at dawn.",
    ],
    ["One two three four five six seven.", "Uno two three four five seis seven."],
  ])("shows only words that stand in %j", (old, now) => {
    const edits = editsOf(body(old), body(now));
    expect(edits).not.toEqual([]);
    for (const { lead, before, after, trail } of edits) {
      expect(old).toContain(lead + before + trail);
      expect(now).toContain(lead + after + trail);
    }
  });

  test("holds the words, their context and their line", () => {
    expect(editsOf(...edit(body("One.\n\nKilns crack\nwhen *rushed* at night."), "rushed", "left cold"))).toMatchObject(
      [
        {
          what: "prose",
          verdict: "rewrite",
          file: LOG,
          line: 11,
          before: "rushed",
          after: "left cold",
          lead: "Kilns crack when ",
          trail: " at night.",
        },
      ],
    );
  });

  test("of a deleted paragraph is where that stood", () => {
    expect(editsOf(body("One.\n\nTwo.\n\nThree."), body("One.\n\nThree."))).toMatchObject([
      { line: 10, before: "Two.", after: "" },
    ]);
  });

  test("of a deleted word is at the line that lost it", () => {
    expect(editsOf(body("We burn gas\nat night."), body("We burn\nat night."))).toMatchObject([
      { line: 8, before: "gas" },
    ]);
  });

  test("of an added word has the context of the new text", () => {
    expect(editsOf(body("We burn."), body("We burn gas."))).toMatchObject([
      { lead: "We burn ", after: "gas", trail: "." },
    ]);
  });

  test("shows a row with its cells apart", () => {
    expect(editsOf(...edit(body("|a|b|\n|-|-|\n|1|2|"), /$/, "|3|4|\n"))).toMatchObject([{ after: "| 3 | 4" }]);
  });

  test("cuts its context only past fifty characters", () => {
    const contextOf = (length) => {
      const word = "w".repeat(length - 1);
      const [{ lead, trail }] = editsOf(body(`${word} gas ${word}`), body(`${word} oil ${word}`));
      return [lead.startsWith("…"), trail.endsWith("…")];
    };
    expect([contextOf(50), contextOf(51)]).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  test("does not reach over a paragraph that is as it was", () => {
    expect(editsOf(body("Gas\n\nSo.\n\nAsh"), body("Oil\n\nSo.\n\nTar")).map(({ after }) => after)).toEqual([
      "Oil",
      "Tar",
    ]);
  });

  test("shows where lines of code part", () => {
    expect(editsOf(...edit(body("```\na\n```"), "\na\n", "\nb\nc\n"))).toMatchObject([{ after: "b ↵ c" }]);
  });

  test("shows an empty line of code, and an item with its bullet", () => {
    expect(editsOf(body("```\na\nb\n```"), body("```\na\n\nb\n```"))).toMatchObject([{ before: "", after: "↵" }]);
    expect(editsOf(body("- a"), body("- a\n- b"))).toMatchObject([{ after: "- b" }]);
  });

  test("in a fence is at its line", () => {
    expect(editsOf(...edit(body("```\na\nb\n```"), "\nb\n", "\nc\n"))).toMatchObject([
      { line: 10, before: "b", after: "c" },
    ]);
  });

  test("takes in a change that is near, and no other", () => {
    const [old, now] = [
      "We burn gas in one kiln, all the year round, and sell ash.",
      "We burn oil in each kiln, all the year round, and buy ash.",
    ];
    expect(editsOf(body(old), body(now)).map(({ before, after }) => [before, after])).toEqual([
      ["gas in one", "oil in each"],
      ["sell", "buy"],
    ]);
  });

  test("keeps both ends of a long run", () => {
    const [{ after }] = editsOf(one(), body(`It is cheap. First ${"and so on ".repeat(500)}last`));
    expect(after).toMatch(/^First and so on .* … .* on last$/);
    expect(after.length).toBeLessThan(250);
  });

  test("shows where a long line of code differs", () => {
    const line = (word) => body(`\`\`\`\n${"x".repeat(400)}${word}${"y".repeat(400)}\n\`\`\``);
    expect(editsOf(line("safe"), line("risky"))).toMatchObject([
      { before: expect.stringMatching(/^safe/), after: expect.stringMatching(/^risky/) },
    ]);
  });
});
