import { quote } from "./quote.ts";
import type { PedFault, PedMember } from "./read_ped.ts";

const SEX_OF = { father: "male", mother: "female" } as const;
const ROLES = ["father", "mother"] as const;

/** The parents who are named but have no line of their own. */
export function impliedParents(listed: PedMember[]): PedMember[] {
  const named = new Set(listed.map(({ individual }) => individual));
  return listed.flatMap(({ line, family, ...child }) =>
    ROLES.flatMap((role) => {
      const individual = child[role];
      if (individual === null || named.has(individual)) return [];
      named.add(individual);
      return [{ line, family, individual, father: null, mother: null, sex: SEX_OF[role], affected: null }];
    })
  );
}

/** All that makes a pedigree impossible. Names must differ across families too, because samples are matched by name. */
export function checkPedigree(members: PedMember[]): PedFault[] {
  const byName = new Map(members.toReversed().map((member) => [member.individual, member]));
  const fathers = new Set(members.map(({ father }) => father));

  function parentFault(child: PedMember, role: typeof ROLES[number]): string | undefined {
    const parent = byName.get(child[role]!);
    if (!parent) return undefined;
    const named = `The ${role}, ${quote(parent.individual)},`;
    if (role === "mother" && fathers.has(parent.individual) && parent.sex !== "female") {
      return `${named} is also named as a father. Correct one of the two.`;
    }
    if (parent.sex && parent.sex !== SEX_OF[role]) {
      return `${named} is ${parent.sex} on line ${parent.line}. Are father and mother swapped?`;
    }
    if (parent.family && child.family && parent.family !== child.family) {
      return `${named} is in another family on line ${parent.line}. Give them one family name.`;
    }
    return undefined;
  }

  return members.flatMap((member) => {
    const first = byName.get(member.individual)!;
    const name = quote(member.individual);
    return [
      first !== member && `${name} is on line ${first.line} already. Give each person one line.`,
      isOwnAncestor(member, byName) && `${name} would be their own ancestor. Correct the parents.`,
      ...ROLES.map((role) => parentFault(member, role)),
    ].filter((cause) => typeof cause === "string").map((cause) => ({ member, cause }));
  });
}

function isOwnAncestor(member: PedMember, byName: Map<string, PedMember>): boolean {
  const ancestors = new Set([member.father, member.mother]);
  for (const name of ancestors) {
    const ancestor = byName.get(name!);
    if (ancestor) ancestors.add(ancestor.father).add(ancestor.mother);
  }
  return ancestors.has(member.individual);
}
