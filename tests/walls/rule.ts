import { ROLE } from "../../contract/roles.ts";

/**
 * Who may use a route, and valid requests to it. Each is an object, or a function that makes one from a
 * workspace's ids and its plain values.
 */
function rule(access) {
  return (...requests) => ({
    access,
    requests: (requests.length > 0 ? requests : [{}]).map((one) =>
      typeof one === "function" ? one : () => one
    ),
  });
}

export const anyone = rule("public");
export const user = rule("user");
export const admin = rule("admin");
export const guest = rule(ROLE.guest);
export const viewer = rule(ROLE.viewer);
export const analyst = rule(ROLE.analyst);
export const owner = rule(ROLE.owner);

/** It takes away what other requests need, so it is sent after them, in the order of the table. */
export const last = (rule) => ({ ...rule, last: true });

/** It starts a process or hashes a password, so it is sent seldom. */
export const costly = (rule) => ({ ...rule, costly: true });

/** Even a rightful caller is refused with this message, because the request needs what the test cannot give. */
export const refused = (message, rule) => ({ ...rule, refusal: message });

/** Another workspace's id selects nothing here, where elsewhere it is not found. */
export const searches = (rule) => ({ ...rule, searches: true });

/** The names of the ids that a request is made from. */
export function idsUsed(request, { ids, plain }) {
  const used = new Set();
  request(new Proxy(ids, { get: (_, name) => (used.add(name), ids[name]) }), plain);
  const unknown = [...used].filter((name) => ids[name] === undefined);
  if (unknown.length > 0) throw new Error(`The lab has no ${unknown}.`);
  return [...used];
}
