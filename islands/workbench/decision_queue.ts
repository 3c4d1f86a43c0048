import type { VariantRow } from "../../contract/api/variants.ts";
import { SELECTION_STATE } from "../../contract/variant_grid.ts";

type Call = Pick<VariantRow, "sampleId" | "variantId">;
type Seen = Call & Pick<VariantRow, "classVersion">;

const keyOf = ({ sampleId, variantId }: Call): string => `${sampleId} ${variantId}`;

/**
 * Keys come faster than the server answers. This sends decisions in the order that they were made, and lets each
 * build on the reviewer's own earlier ones, which the rows on screen do not show yet.
 */
export class DecisionQueue {
  #last: Promise<unknown> = Promise.resolve();
  #ownVersions = new Set<string>();
  #wanted = new Map<string, boolean>();
  #unsettled = 0;

  inTurn<T>(send: () => Promise<T>): Promise<T> {
    const sent = this.#last.then(send);
    this.#last = sent.catch(() => {});
    return sent;
  }

  /** Holds what a decision preselects or removes until it, and all after it, show in the rows. */
  async hold<T>(wanted: [Call, boolean][], decide: () => Promise<T>): Promise<T> {
    for (const [call, selected] of wanted) this.#wanted.set(keyOf(call), selected);
    this.#unsettled++;
    try {
      return await decide();
    } finally {
      if (--this.#unsettled === 0) this.#wanted.clear();
    }
  }

  isPreselected(row: Call & Pick<VariantRow, "selectionState">): boolean {
    return this.#wanted.get(keyOf(row)) ?? row.selectionState !== SELECTION_STATE.none;
  }

  noteOwnChange(changed: Seen): void {
    this.#ownVersions.add(`${keyOf(changed)} ${changed.classVersion}`);
  }

  /** The row's version, moved past the reviewer's own changes but never past a colleague's. */
  seenVersion(row: Seen): number {
    let version = row.classVersion;
    while (this.#ownVersions.has(`${keyOf(row)} ${version + 1}`)) version++;
    return version;
  }
}
