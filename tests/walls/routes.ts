import { ROLE } from "../../contract/roles.ts";
import { ACCOUNT_RULES } from "./account_rules.ts";
import { ANALYSIS_RULES } from "./analysis_rules.ts";
import { withHostileText } from "./hostile_text.ts";
import { LAB_RULES } from "./lab_rules.ts";
import { MEMORY_RULES } from "./memory_rules.ts";
import { PAGE_RULES } from "./page_rules.ts";
import { idsUsed } from "./rule.ts";
import { openPage, readAnswer, send } from "./send.ts";
import { newToken } from "./two_labs.ts";

/** Calls, named as in `GET /projects`, and pages, named by their path. */
export const RULES = { ...ANALYSIS_RULES, ...MEMORY_RULES, ...LAB_RULES, ...ACCOUNT_RULES, ...PAGE_RULES };

/** Every request of every rule, in the order of the tables. */
export const REQUESTS = Object.entries(RULES).flatMap(([name, { requests, ...rule }]) =>
  requests.map((make, index) => ({
    ...rule,
    name,
    isPage: name in PAGE_RULES,
    isFirst: index === 0,
    label: requests.length > 1 ? `${name} #${index + 1}` : name,
    changes: !(name in PAGE_RULES) && !name.startsWith("GET") &&
      ![ROLE.guest, ROLE.viewer].includes(rule.access),
    idsUsed: (lab) => idsUsed(make, lab),
    /** With a workspace's own ids, or with some of them replaced. */
    input(lab, foreignIds = {}) {
      const input = make({ ...lab.ids, ...foreignIds }, lab.plain);
      return this.changes ? withHostileText(name, input, lab.mark) : input;
    },
  }))
);

export function ask(server, token, { name, isPage }, input, prefix = undefined) {
  return readAnswer(
    isPage ? openPage(server, token, pageAddress(name, input)) : send(server, token, name, input, prefix),
  );
}

export function pageAddress(template, input) {
  const query = new URLSearchParams(input);
  const path = template.replace(/:(\w+)/g, (_, name) => {
    query.delete(name);
    return encodeURIComponent(String(input[name]).toWellFormed());
  });
  return query.size > 0 ? `${path}?${query}` : path;
}

/** The token of the least member of a workspace that a rule lets in. */
export async function rightfulToken(server, { users }, { access }) {
  if (access === "public") return undefined;
  if (access === "admin") return server.owner.token;
  // Such a call may end its own sign-in.
  return access === "user" ? await newToken(server, users.user) : users[access].token;
}
