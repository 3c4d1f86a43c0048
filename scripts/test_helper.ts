/** Loads a module of `tests/support/`. Those have no type annotations, so they are kept from the type checker. */
// deno-lint-ignore no-explicit-any
export function testHelper(name: string): Promise<any> {
  return import(import.meta.resolve(`../tests/support/${name}`));
}
