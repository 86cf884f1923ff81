import { ARCHIVE, BINS, CONFIG, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";

/** Each revision of the protocol, and how a client asks for it. */
const REVISIONS = { "2025-11-25": "legacy", "2026-07-28": { pin: "2026-07-28" } };

async function clientOf(args, mode = "legacy") {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [BINS.mcp, ...args] }));
  onTestFinished(() => client.close());
  return client;
}

async function connect({ options = [], mode } = {}) {
  const repo = new Sandbox({
    [CONFIG]: { catalog: false },
    [LOG]: record("kiln.fuel", { supersedes: ["kiln.wood"], rule: "Burn gas.", signals: "paths: `docs/`" }),
    [ARCHIVE]: record("kiln.wood", { status: "superseded", supersededBy: ["kiln.fuel"], rule: "Burn spruce." }),
  }).branch();
  const client = await clientOf(["-C", repo.dir, ...options], mode);
  return { repo, client, call: (name, args = {}) => client.callTool({ name, arguments: args }) };
}

test.each(Object.entries(REVISIONS))("under %s, six read-only tools give the live rule", async (revision, mode) => {
  const { repo, client, call } = await connect({ mode });
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  expect(client.getInstructions()).toContain("decision log");
  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual(
    ["search", "get", "for", "brief", "check", "review"].map((name) => [name, true]),
  );
  for (const [name, args] of Object.entries({
    search: { query: "spruce" },
    get: { ref: "kiln.wood" },
    for: { paths: ["docs/a"] },
    brief: { task: "spruce" },
  })) {
    expect((await call(name, args)).content[0].text, name).toContain("Burn gas.");
  }
  expect((await call("check", { base: "main" })).structuredContent.outcome).toBe("clean");
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("an agent can work through a review", async () => {
  const { repo, call } = await connect();
  repo.put({ "src/kiln.js": "// As `kiln.wood` says.\n" }).commit();
  expect((await call("review")).structuredContent.findings).toMatchObject([
    { rule: "stale-code-citation", file: "src/kiln.js" },
  ]);
});

test("it sees an edit made after it started", async () => {
  const { repo, call } = await connect();
  const rule = async (args) => (await call("get", { ref: "kiln.fuel", ...args })).structuredContent.results[0].rule;
  expect(await rule()).toBe("Burn gas.");
  repo.put({ [LOG]: repo.text(LOG).replace("gas", "oil") });
  expect([await rule(), await rule({ at: "main" })]).toEqual(["Burn oil.", "Burn gas."]);
  expect((await call("check", { base: "main" })).structuredContent.findings).toMatchObject([
    { rule: "record-rewritten" },
  ]);
});

test("what cannot be answered is an error that names the cause, and the server goes on", async () => {
  const { repo, call } = await connect();
  repo.put({ [CONFIG]: "{" });
  for (const name of ["search", "check"]) {
    const { isError, content } = await call(name, { query: "gas" });
    expect([isError, content.at(-1).text]).toEqual([true, expect.stringContaining(CONFIG)]);
  }
  repo.put({ [CONFIG]: null });
  expect((await call("search", { query: "gas" })).structuredContent.results).toHaveLength(1);
});

test("a warning about a damaged log is in the structured result", async () => {
  const { repo, call } = await connect();
  repo.put({ [LOG]: `${repo.text(LOG)}\n\`\`\`\n\n${record("kiln.door")}` });
  for (const [name, args] of Object.entries({ search: { query: "gas" }, for: { paths: ["docs/a"] }, brief: {} }))
    expect((await call(name, args)).structuredContent.warnings, name).toEqual([expect.stringContaining(LOG)]);
});

test("with --allow-propose it writes a proposal, whatever it is asked, and closes nothing", async () => {
  const { repo, call } = await connect({ options: ["--allow-propose"], mode: REVISIONS["2026-07-28"] });
  const idea = { title: "Electric kilns", rule: "Fire with electricity.", supersedes: ["kiln.fuel"] };
  const { structuredContent } = await call("propose", { ...idea, proposed: false, file: "src/a.md" });
  expect(structuredContent.records).toMatchObject([{ key: "kiln.fuel", status: "proposed" }]);
  expect((await call("get", { ref: "kiln.fuel" })).structuredContent.results).toMatchObject([
    { rule: "Burn gas.", status: "active", proposals: [{ rule: idea.rule }] },
  ]);
  expect([repo.text("src/a.md"), repo.verdict({ base: "main" })]).toEqual([null, []]);
  expect(await call("propose", { title: "No key", rule: "None." })).toMatchObject({ isError: true });
});

test("a range that deletes the config of the server's package is judged as that package", async () => {
  const repo = new Sandbox({ [`shop/${CONFIG}`]: { catalog: false }, [`shop/${LOG}`]: record("cart.size") }).branch();
  repo.put({ [`shop/${LOG}`]: record("cart.size", { rule: "Any size." }) }).git("rm", "-q", `shop/${CONFIG}`);
  const client = await clientOf(["-C", `${repo.dir}/shop`]);
  const { findings } = (await client.callTool({ name: "check", arguments: { base: "main" } })).structuredContent;
  expect(findings.filter(({ rule }) => rule === "record-rewritten")).toMatchObject([{ file: LOG }]);
});
