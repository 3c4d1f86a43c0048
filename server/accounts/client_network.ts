import { isIPv4, isIPv6 } from "node:net";

/**
 * Whom a limit counts. Each proxy appends its own client to X-Forwarded-For, so only the last `proxies`
 * entries can be believed. An IPv6 client usually has a whole /64 to choose from, so that counts as one.
 */
export function clientNetwork(peer: string, forwardedFor: string | undefined, proxies: number): string {
  const hops = [...forwardedFor?.split(",") ?? [], peer];
  const address = hops[Math.max(0, hops.length - 1 - proxies)].trim()
    .replace(/^\[(.*)\](:\d+)?$/, "$1").replace(/^(?:::ffff:)?([\d.]+)(:\d+)?$/i, "$1").replace(/%.*/, "");
  if (isIPv4(address)) return address;
  if (!isIPv6(address)) return peer;
  const [head, tail = []] = new URL(`http://[${address}]`).hostname.slice(1, -1).split("::")
    .map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return `${groups.slice(0, 4).join(":")}::/64`;
}
