/** A fault in a user's file. Its message is fit to show as it is: the file, the line, the cause and the fix. */
export class InputError extends Error {
  override name = "InputError";

  static at(file: string, line: number, cause: string): InputError {
    return new InputError(`${file}, line ${line}: ${cause}`);
  }
}
