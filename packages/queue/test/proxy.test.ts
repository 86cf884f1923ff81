import { expect, test } from "vitest";
import { fetchQueue, locateForge } from "../src/index.ts";
import { issue, numbers, refusal, serve, serveGitHub, TOKEN } from "./server.ts";

const forgeAt = (url, env) => locateForge({ url, kind: "github", repo: "octo/app", env });
const PROXY = "http://proxy.example.com:3128";

test.each([
  ["https://git.example.com", { HTTPS_PROXY: PROXY, HTTP_PROXY: PROXY }, "HTTPS_PROXY"],
  ["https://git.example.com", { HTTPS_PROXY: PROXY, https_proxy: "proxy:3128" }, "https_proxy"],
  ["https://git.example.com", { HTTP_PROXY: PROXY }, undefined],
  ["http://git.example.com", { HTTP_PROXY: PROXY }, "HTTP_PROXY"],
  ["http://127.0.0.1:3000", { HTTP_PROXY: PROXY }, undefined],
  ["https://git.example.com", { HTTPS_PROXY: PROXY, NO_PROXY: "*" }, undefined],
  ["https://git.example.com", { HTTPS_PROXY: PROXY, NO_PROXY: "a.test, .Example.com" }, undefined],
  ["https://git.example.com", { HTTPS_PROXY: "socks5://proxy", no_proxy: "git.example.com:443" }, undefined],
  ["https://git.example.com", { HTTPS_PROXY: PROXY, NO_PROXY: "ample.com,example.com:8443," }, "HTTPS_PROXY"],
])("for %s, among %j, the proxy is %s", (url, env, variable) => {
  expect(forgeAt(url, env).proxy?.variable).toBe(variable);
});

test("a proxy of another kind is refused, without its password", async () => {
  const located = (async () => forgeAt("https://forge.invalid", { HTTPS_PROXY: "socks5://me:s3cret@proxy" }))();
  expect(await refusal(located)).toMatch(/HTTPS_PROXY is no http or https address/);
});

test("a forge that only the proxy can reach gives its queue", async () => {
  const proxy = await serveGitHub([issue(1), issue(2)], { maxPerPage: 1 });
  const forge = forgeAt("http://forge.invalid", { HTTP_PROXY: proxy.url.replace("//", "//me:s3cret@") });
  expect(numbers(await fetchQueue(forge, { limit: 5 }))).toEqual([1, 2]);
  expect(proxy.requests.map(({ url, headers }) => [url.host, headers["proxy-authorization"]])).toEqual(
    Array(2).fill(["forge.invalid", `Basic ${btoa("me:s3cret")}`]),
  );
});

test("https is tunnelled, so the proxy sees no token, and a proxy that says no is named", async () => {
  const proxy = await serve(() => ({ status: 500 }));
  const tunnels = [];
  proxy.server.on("connect", ({ url, headers }, socket) => {
    tunnels.push({ url, authorization: headers.authorization });
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  const env = { HTTPS_PROXY: proxy.url.replace("//", "//me:s3cret@"), DECISIONS_TOKEN: TOKEN };
  const message = await refusal(fetchQueue(forgeAt("https://forge.invalid", env), { limit: 5 }));
  expect(message).toMatch(/through the proxy in HTTPS_PROXY .*403/);
  expect(tunnels).toEqual([{ url: "forge.invalid:443", authorization: undefined }]);
});

test("a proxy that is down is named, and not the forge", async () => {
  const proxy = await serve(() => ({ status: 500 }));
  await proxy.stop();
  const forge = forgeAt("https://forge.invalid", { HTTPS_PROXY: proxy.url });
  expect(await refusal(fetchQueue(forge, { limit: 5 }))).toMatch(/through the proxy in HTTPS_PROXY .*ECONNREFUSED/);
});
