import assert from "node:assert/strict";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { clientNetwork } from "./client_network.ts";
import { LIMITS, Throttle } from "./throttle.ts";
import { openKvStore } from "./throttle_store.ts";

Deno.test("a limit ends with its window, however often it was tried meanwhile", async () => {
  using dir = tempDir();
  let minute = 0;
  const now = () => minute * 60_000;
  using throttle = new Throttle(await openKvStore(dir.path, now), now);
  const attempt = () => throttle.take(["codeByAccount", 1]);
  for (let n = 0; n < LIMITS.codeByAccount.attempts; n++) await attempt();
  for (minute = 0; minute < LIMITS.codeByAccount.minutes; minute++) {
    await assert.rejects(attempt, { status: 429 });
  }
  await attempt();
});

Deno.test("believes X-Forwarded-For only as far as there are proxies", () => {
  assert.equal(clientNetwork("10.0.0.1", "192.0.2.9", 0), "10.0.0.1");
  assert.equal(clientNetwork("10.0.0.1", "198.51.100.1, 192.0.2.9:4711", 1), "192.0.2.9");
  assert.equal(clientNetwork("10.0.0.1", "nonsense", 1), "10.0.0.1");
  assert.equal(clientNetwork("::ffff:10.0.0.1", undefined, 2), "10.0.0.1");
});

Deno.test("counts an IPv6 network as one client", () => {
  for (const address of ["2001:db8::1", "2001:0DB8:0:0:1:2:3:4", "[2001:db8::9]:443"]) {
    assert.equal(clientNetwork("10.0.0.1", address, 1), "2001:db8:0:0::/64");
  }
});
