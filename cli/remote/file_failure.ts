/** A `catch` handler that says which file failed, in the system's words but without its call and error number. */
export function fileFailure(verb: "read" | "write", path: string): (error: Error) => never {
  return (error) => {
    const cause = error.message.replace(/^E[A-Z]+: ([^,]*),.*/s, "$1").replace(/ \(os error \d+\).*/s, "");
    throw new Error(`Cannot ${verb} ${path}: ${cause}.`);
  };
}
