import type { Context } from "hono";
import { type Faults, hasFaults } from "../../contract/account_rules.ts";
import { Refused } from "../errors.ts";

/** A server-rendered form: what it holds, and what is wrong with it. */
export interface FormState {
  values: Partial<Record<string, string>>;
  faults: Faults;
  error?: string;
}

/**
 * Hands a posted form to `act`, which ends with a redirect, or gives what to show with the form.
 * A refusal shows with the form too, so that nothing has to be typed again.
 */
export async function submitForm(
  http: Context,
  act: (values: FormState["values"]) => Promise<Response | Partial<FormState>>,
): Promise<Response | FormState> {
  const values = Object.fromEntries(new URLSearchParams(await http.req.text()));
  try {
    const outcome = await act(values);
    if (outcome instanceof Response) return outcome;
    const state = { values, faults: {}, ...outcome };
    if (hasFaults(state.faults)) http.status(400);
    return state;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    http.status(error.status);
    return { values, faults: {}, error: error.message };
  }
}
