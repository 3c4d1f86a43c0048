import type { Relative } from "../../../contract/api/relations.ts";
import { lineage } from "../../../contract/family.ts";

/** One symbol of the drawing. */
export interface Figure {
  /** Absent for a parent who is not recorded. */
  person?: Relative;
  gender: Relative["gender"];
  /** The second symbol of someone who cannot stand beside all of their partners. */
  repeat?: boolean;
  parents?: Couple;
  /** At most two, one on each side. */
  couples: Couple[];
  row: number;
  /** In places of one symbol. */
  x: number;
}

export interface Couple {
  partners: Figure[];
  children: Figure[];
  consanguineous: boolean;
}

/**
 * Turns people into figures in rows, such that partners can stand side by side, one row above their children.
 * Where a family does not allow that (a third partner, partners of two generations), someone is drawn twice.
 */
export function familyGraph(family: Relative[]): { figures: Figure[]; couples: Couple[] } {
  const figures: Figure[] = [];
  /** The figures whose rows are tied to each other's. */
  const groups = new Map<Figure, Figure[]>();
  const add = (fields: Pick<Figure, "person" | "gender" | "repeat">): Figure => {
    const figure = { ...fields, couples: [], row: 0, x: 0 };
    figures.push(figure);
    groups.set(figure, [figure]);
    return figure;
  };
  /** Puts `figure` in `row` as counted in the group of `anchor`, if it can go there. */
  const tie = (figure: Figure, anchor: Figure, row: number): boolean => {
    const [moved, target] = [groups.get(figure)!, groups.get(anchor)!];
    if (moved === target) return figure.row === row;
    const shift = row - figure.row;
    for (const member of moved) {
      member.row += shift;
      target.push(member);
      groups.set(member, target);
    }
    return true;
  };

  const byId = new Map(family.map((person) => [person.patientId, add({ person, gender: person.gender })]));
  const sibships = [
    ...Map.groupBy(
      family.filter((one) => one.motherId || one.fatherId),
      (one) => `${one.fatherId} ${one.motherId}`,
    )
      .values(),
  ].map((siblings) => siblings.map(({ patientId }) => byId.get(patientId)!));
  for (const siblings of sibships) for (const sibling of siblings) tie(sibling, siblings[0], siblings[0].row);

  const couples = sibships.map((children) => {
    const [first] = children;
    const { fatherId, motherId } = first.person!;
    const couple: Couple = { partners: [], children, consanguineous: areKin(family, fatherId, motherId) };
    for (const [id, gender] of [[fatherId, "M"], [motherId, "W"]] as const) {
      const known = byId.get(id!);
      const free = known && known.couples.length < 2 && !chainOf(known).includes(couple.partners[0]);
      const partner = free && tie(known, first, first.row - 1)
        ? known
        : add({ person: known?.person, gender: known ? known.gender : gender, repeat: Boolean(known) });
      tie(partner, first, first.row - 1);
      couple.partners.push(partner);
    }
    for (const partner of couple.partners) partner.couples.push(couple);
    for (const child of children) child.parents = couple;
    return couple;
  });

  const top = Math.min(...figures.map(({ row }) => row));
  for (const figure of figures) figure.row -= top;
  return { figures, couples };
}

/** A figure, its partners, their other partners and so on, from one end to the other. */
export function chainOf(figure: Figure): Figure[] {
  const walk = (start: Figure): Figure[] => {
    const found = new Set([start]);
    for (const one of found) {
      for (const { partners } of one.couples) partners.forEach((next) => found.add(next));
    }
    return [...found];
  };
  return walk(walk(figure).find(({ couples }) => couples.length < 2)!);
}

function areKin(family: Relative[], first: number | null, second: number | null): boolean {
  return first !== null && second !== null && !lineage(family, first).isDisjointFrom(lineage(family, second));
}
