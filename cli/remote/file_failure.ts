/** A `catch` handler that says which file failed, in the system's words but without its call and error number. */
export function fileFailure(verb: "read" | "write", path: string): (error: Error) => never {
  return (error) => {
    throw new Error(`Cannot ${verb} ${path}: ${error.message.replace(/ \(os error \d+\).*/s, "")}.`);
  };
}
