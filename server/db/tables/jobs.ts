// deno-lint-ignore no-empty-interface
export interface JobsTables {}
