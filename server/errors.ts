const STATUS_OF = {
  invalid: 400,
  unauthenticated: 401,
  code_required: 401,
  forbidden: 403,
  no_workspace: 403,
  totp_required: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  too_many: 429,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_OF;

/** A request that the rules do not allow. Its message is shown to the user as it is. */
export class Refused extends Error {
  override name = "Refused";

  constructor(readonly code: ErrorCode, message: string) {
    super(message);
  }

  get status(): typeof STATUS_OF[ErrorCode] {
    return STATUS_OF[this.code];
  }
}

/** Also the answer for another workspace's id, so that ids tell nothing. */
export function notFound(kind: string, id: number | string): Refused {
  return new Refused("not_found", `There is no ${kind} ${id} in this workspace.`);
}
