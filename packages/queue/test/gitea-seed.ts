export const OWNER = "ada";
export const REPO = `${OWNER}/engine`;

const ISSUE_COUNT = 125;
const LABELS = [
  "Priority/Critical",
  "Priority/High",
  "Priority/Low",
  "review",
  "Status/Blocked",
  "in-progress",
  "epic",
];
const MILESTONES = [
  { title: "v2", due_on: "2099-06-01T00:00:00Z" },
  { title: "v1", due_on: "2099-01-01T00:00:00Z" },
  { title: "Someday" },
  { title: "v0", due_on: "2020-01-01T00:00:00Z", state: "closed" },
];

/** Spread over all three pages. Every other number is a plain chore. */
const ISSUES = {
  1: { title: "Closed long ago", milestone: "v1", closed: true },
  3: { title: "Left over from a closed milestone", milestone: "v0" },
  7: { title: "Cap the memory of CI containers", milestone: "v1", body: "Runners die.\r\nGive each a memory cap." },
  12: { title: "Blocked by a label", milestone: "v1", labels: ["Status/Blocked", "Priority/Critical"] },
  20: { title: "Blocked by an open issue", milestone: "v1", labels: ["Priority/Critical"], waitsOn: 100 },
  33: { title: "Replace the cache", milestone: "Someday", labels: ["epic"] },
  41: { title: "Tidy the \u001b[31mlogs\u202e", labels: ["Priority/Low"] },
  58: { title: "Ship the importer", milestone: "v2", body: "- [ ] #4\n- [ ] #5" },
  64: { title: "Retry failed uploads", labels: ["Priority/High", "in-progress"] },
  77: { title: "Freed by a closed issue", milestone: "v1", labels: ["Priority/High"], waitsOn: 1 },
  90: { title: "Check the backup format", labels: ["review"] },
  110: { title: "Stop losing sessions", labels: ["Priority/Critical"] },
  123: { title: "Sign off the schema", milestone: "v1", labels: ["review"], assignees: [OWNER] },
};

/** 123 and 64 are claimed; 58 and 33 are umbrellas. The chores follow, from 2. */
export const EXPECTED_TOP = [123, 77, 7, 58, 33, 90, 110, 64, 41];
export const PULL_REQUESTS = [126, 127];
/** All but the closed one and the two blocked ones. */
export const READY_COUNT = ISSUE_COUNT - 3;

export function giteaApi(url, token) {
  return async (method, path, body) => {
    const headers = { authorization: `token ${token}`, "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return response.json();
  };
}

export async function seed(url, token) {
  const api = giteaApi(url, token);
  const post = (path, body) => api("POST", `/repos/${REPO}${path}`, body);
  const name = REPO.split("/")[1];
  await api("POST", "/user/repos", { name, private: true, auto_init: true, default_branch: "main" });

  const ids = {};
  for (const label of LABELS) ids[label] = (await post("/labels", { name: label, color: "#336699" })).id;
  for (const milestone of MILESTONES) ids[milestone.title] = (await post("/milestones", milestone)).id;

  // One at a time, so that each gets the number it is listed under.
  for (let number = 1; number <= ISSUE_COUNT; number++) {
    const { milestone, labels = [], waitsOn: _, ...rest } = ISSUES[number] ?? { title: `Chore ${number}` };
    await post("/issues", { ...rest, milestone: ids[milestone], labels: labels.map((label) => ids[label]) });
  }
  for (const [number, { waitsOn }] of Object.entries(ISSUES)) {
    if (waitsOn) await post(`/issues/${number}/dependencies`, { owner: OWNER, repo: name, index: waitsOn });
  }
  for (const number of PULL_REQUESTS) {
    const head = `change-${number}`;
    await post("/branches", { new_branch_name: head });
    await post("/pulls", {
      title: `Pull request ${number}`,
      head,
      base: "main",
      milestone: ids.v1,
      labels: [ids.review],
    });
  }
}
