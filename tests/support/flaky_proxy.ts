import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * A loopback relay to a test server. Set `proxy.onBytes` to see each chunk on its way `"up"` or `"down"`: returning
 * `"drop"` cuts that connection, and `"stall"` lets nothing more through it.
 */
export async function startProxy(serverUrl) {
  const sockets = new Set();
  const relay = createServer((client) => {
    const upstream = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    let stalled = false;
    for (const [from, to, way] of [[client, upstream, "up"], [upstream, client, "down"]]) {
      sockets.add(from);
      from.on("error", () => {}).on("close", () => to.end()).on("data", (chunk) => {
        if (stalled) return;
        const verdict = proxy.onBytes?.(way, chunk);
        if (verdict === "drop") return void (from.destroy(), to.end());
        stalled = verdict === "stall";
        if (stalled) return;
        proxy.bytes[way] += chunk.length;
        to.write(chunk);
      });
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const proxy = {
    url: `http://127.0.0.1:${relay.address().port}`,
    bytes: { up: 0, down: 0 },
    dropAll() {
      for (const socket of sockets) socket.destroy();
    },
    async [Symbol.asyncDispose]() {
      proxy.dropAll();
      await once(relay.close(), "close");
    },
  };
  return proxy;
}
