import type { Settings } from "../settings.ts";

/** Follows a message about a mail, so that nobody waits for one that will not come. */
export function mailNote({ smtpUrl }: Settings): string {
  return smtpUrl
    ? ""
    : " This server sends no mail: the provider's administrator passes it on from the outbox.";
}
