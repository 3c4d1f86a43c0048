import type { ListPreview, ListRequest, ListRow } from "../../contract/api/lists.ts";
import type { Actor } from "../accounts/actor.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";

/** What an import would do. A preview shows it, and an import carries out that same plan. */
export interface Plan extends Partial<Pick<ListPreview, "ambiguousDate" | "unknownGenes">> {
  rows: ListRow[];
  /** What a row is: a patient, a sample or a gene. */
  noun: string;
  warnings: string[];
  apply(): Promise<void>;
}

/** Reads a list and calls `conclude` with its plan, under the locks that keep the plan true. */
export type Planner = <Result>(
  services: Services,
  actor: Actor,
  request: ListRequest,
  conclude: (plan: Plan) => Promise<Result>,
) => Promise<Result>;

export function newRow(
  name: string,
  { line, errors = [], warnings = [] }: Pick<ListRow, "line"> & Partial<ListRow>,
): ListRow {
  return {
    line,
    name,
    patientId: null,
    action: "none",
    changes: [],
    errors: [...errors],
    warnings: [...warnings],
  };
}

/** Runs one of the forms' checks. Its refusal becomes an error of the row. */
export async function checkRow<Result>(
  { errors }: Pick<ListRow, "errors">,
  check: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    errors.push(error.message);
    return undefined;
  }
}
