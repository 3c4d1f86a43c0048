import type { PedigreeMember } from "../../contract/family_genotypes.ts";

/** The kinship coefficient of two people by the pedigree, whose founders are taken as unrelated. */
export function kinshipIn(members: PedigreeMember[]): (a: string | null, b: string | null) => number {
  const byName = new Map(members.map((member) => [member.individual, member]));
  const generations = new Map<string, number>();
  const known = new Map<string, number>();

  function generation(name: string | null): number {
    const member = name === null ? undefined : byName.get(name);
    if (!member) return 0;
    if (generations.get(member.individual) === -1) {
      throw new RangeError(`${name} would be their own ancestor.`);
    }
    if (!generations.has(member.individual)) {
      generations.set(member.individual, -1);
      generations.set(member.individual, 1 + Math.max(generation(member.father), generation(member.mother)));
    }
    return generations.get(member.individual)!;
  }

  return function kinship(a, b): number {
    if (a === null || b === null) return 0;
    if (generation(a) < generation(b)) return kinship(b, a);
    const { father = null, mother = null } = byName.get(a) ?? {};
    const key = `${a}\n${b}`;
    if (!known.has(key)) {
      known.set(key, (a === b ? 1 + kinship(father, mother) : kinship(father, b) + kinship(mother, b)) / 2);
    }
    return known.get(key)!;
  };
}
