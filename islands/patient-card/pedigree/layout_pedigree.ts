import type { Relative } from "../../../contract/api/relations.ts";
import { chainOf, type Couple, familyGraph, type Figure } from "./family_graph.ts";

export interface Layout {
  /** The generations, each from left to right. */
  rows: Figure[][];
  couples: Couple[];
  /** The height at which each sibship's line runs, from 0, so that two never merge. */
  lanes: Map<Couple, number>;
}

/** Partners who stand side by side, and so move together. */
type Chain = Figure[];

const ORDERING_SWEEPS = 6;
const PLACING_SWEEPS = 24;

/** Places a family that is listed eldest first. */
export function layoutPedigree(family: Relative[]): Layout {
  const { figures, couples } = familyGraph(family);
  const rows: Chain[][] = Array.from({ length: Math.max(...figures.map(({ row }) => row)) + 1 }, () => []);
  for (const figure of figures) {
    if (!rows[figure.row].some((chain) => chain.includes(figure))) {
      rows[figure.row].push(fatherFirst(chainOf(figure)));
    }
  }
  for (const row of rows) place(row, () => []);

  for (let sweep = 0; sweep < ORDERING_SWEEPS; sweep++) {
    for (const row of rows.toReversed()) order(row, childrenAt);
    for (const row of rows) order(row, parentsAt);
  }
  for (let sweep = 0; sweep < PLACING_SWEEPS; sweep++) {
    for (const row of rows) place(row, towardsParents);
    for (const row of rows.toReversed()) place(row, towardsChildren);
  }

  const left = Math.min(...figures.map(({ x }) => x));
  for (const figure of figures) figure.x -= left;
  return { rows: rows.map((row) => row.flat()), couples, lanes: assignLanes(couples) };
}

export function middle(figures: Figure[]): number {
  const places = figures.map(({ x }) => x);
  return (Math.min(...places) + Math.max(...places)) / 2;
}

/** From where to where the line above a couple's children runs. */
export function sibshipSpan({ partners, children }: Couple): [number, number] {
  const places = [middle(partners), ...children.map(({ x }) => x)];
  return [Math.min(...places), Math.max(...places)];
}

function fatherFirst(chain: Chain): Chain {
  return chain[0].couples[0]?.partners[1] === chain[0] ? chain.toReversed() : chain;
}

/** Under the parents, and a hair to the right for each elder sibling. */
function parentsAt(figure: Figure): number[] {
  const { parents } = figure;
  return parents ? [middle(parents.partners) + parents.children.indexOf(figure) / 1000] : [];
}

function childrenAt({ couples }: Figure): number[] {
  return couples.map(({ children }) => middle(children));
}

function towardsParents({ parents }: Figure): number[] {
  return parents ? [middle(parents.partners) - middle(parents.children)] : [];
}

function towardsChildren({ couples }: Figure): number[] {
  return couples.map(({ partners, children }) => middle(children) - middle(partners));
}

/** Sorts a row by where its figures' kin stand, which undoes crossings. */
function order(row: Chain[], kinAt: (figure: Figure) => number[]): void {
  const wanted = new Map(row.map((chain) => [chain, mean(chain.flatMap(kinAt)) ?? middle(chain)]));
  row.sort((a, b) => wanted.get(a)! - wanted.get(b)!);
  for (const chain of row) {
    const pulls = chain.flatMap(kinAt);
    if (pulls[0] > pulls.at(-1)!) chain.reverse();
  }
  pack(row, (chain) => wanted.get(chain)!);
}

/** Moves each chain as its figures would like, keeping the row's order. */
function place(row: Chain[], shifts: (figure: Figure) => number[]): void {
  pack(row, (chain) => middle(chain) + (mean(chain.flatMap(shifts)) ?? 0));
}

/** The least-squares way to bring chains to their centres without overlap: those that collide move as one. */
function pack(row: Chain[], centre: (chain: Chain) => number): void {
  const runs: { figures: Figure[]; left: number }[] = [];
  for (const chain of row) {
    let run = { figures: [...chain], left: centre(chain) - (chain.length - 1) / 2 };
    while (runs.length > 0 && runs.at(-1)!.left + runs.at(-1)!.figures.length > run.left) {
      const before = runs.pop()!;
      const [m, n] = [before.figures.length, run.figures.length];
      run = {
        figures: [...before.figures, ...run.figures],
        left: (m * before.left + n * (run.left - m)) / (m + n),
      };
    }
    runs.push(run);
  }
  for (const { figures, left } of runs) figures.forEach((figure, index) => figure.x = left + index);
}

function assignLanes(couples: Couple[]): Map<Couple, number> {
  const lanes = new Map<Couple, number>();
  for (const couple of couples) {
    const [from, to] = sibshipSpan(couple);
    const taken = [...lanes].filter(([other]) => {
      const [otherFrom, otherTo] = sibshipSpan(other);
      return other.partners[0].row === couple.partners[0].row && otherFrom < to + 0.1 && from < otherTo + 0.1;
    }).map(([, lane]) => lane);
    let lane = 0;
    while (taken.includes(lane)) lane++;
    lanes.set(couple, lane);
  }
  return lanes;
}

function mean(values: number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}
