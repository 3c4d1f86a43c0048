const HOME = "/pro";

/** Where to go after signing in. A link must not be able to send a user to another site. */
export function ownPath(next: string | undefined): string {
  return next && /^\/(?![/\\])[!-~]*$/.test(next) ? next : HOME;
}
