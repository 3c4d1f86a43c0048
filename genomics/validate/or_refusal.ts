import { InputError } from "../formats/input_error.ts";

/** The result of reading a user's file, or why it is refused. Any other error is a fault of ours, and is thrown. */
export async function orRefusal<T>(reading: Promise<T>): Promise<T | InputError> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
