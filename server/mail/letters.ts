import { KEY_SECONDS } from "../accounts/one_time_keys.ts";
import { publicUrl, type Settings } from "../settings.ts";

/** Plain text, always. */
export interface Letter {
  title: string;
  body: string;
}

export function invitationLetter(settings: Settings, workspace: string, link: string): Letter {
  return letter(settings, "Finish setting up your Readout account", [
    `You have been given access to the workspace ${
      quoted(workspace)
    }. Open this link to finish your account:`,
    link,
    `It works once, within ${
      KEY_SECONDS.invitation / 86_400
    } days. If you did not expect it, ignore this mail.`,
  ]);
}

export function newRoleLetter(settings: Settings, workspace: string): Letter {
  return letter(settings, "You have a new workspace in Readout", [
    `You have been given access to the workspace ${quoted(workspace)}. Your password stays as it is.`,
    `${publicUrl(settings)}/join_subject`,
  ]);
}

export function resetLetter(settings: Settings, link: string): Letter {
  return letter(settings, "Reset your Readout password", [
    "Open this link to choose a new password:",
    link,
    `It works once, within ${KEY_SECONDS.reset / 60} minutes. If you did not ask for it, ignore this mail.`,
  ]);
}

export function passwordChangedLetter(settings: Settings): Letter {
  return letter(settings, "Your Readout password has changed", [
    "Your password has changed. Your other sign-ins and your personal tokens have ended.",
    "If this was not you, reset it at once and tell your workspace's owner:",
    `${publicUrl(settings)}/welcome?dialog=forgot`,
  ]);
}

export function totpOffLetter(settings: Settings): Letter {
  return letter(settings, "Two-factor sign-in was switched off", [
    "Your Readout account no longer asks for a code. If you did not ask for this, change your password and " +
    "switch two-factor sign-in on again:",
    `${publicUrl(settings)}/admin/my_profile`,
  ]);
}

/** It quotes nothing from the form, which anyone can fill in. */
export function newRegistrationLetter(settings: Settings): Letter {
  return letter(settings, "A Readout registration is waiting", [
    "Someone has asked for a workspace. Approve or reject the registration here:",
    `${publicUrl(settings)}/provider/registrations`,
  ]);
}

export function rejectionLetter(settings: Settings, reason: string): Letter {
  return letter(settings, "Your Readout registration", ["Your registration has not been approved.", reason]);
}

function letter({ site }: Settings, title: string, paragraphs: string[]): Letter {
  const signature = [site.operator ?? "Readout", site.supportEmail].filter(Boolean).join("\n");
  return { title, body: `${[...paragraphs, `-- \n${signature}`].join("\n\n")}\n` };
}

/** On one line, so that a name cannot pose as a paragraph of ours. */
function quoted(name: string): string {
  return `"${name.replace(/[\s\p{C}]+/gu, " ")}"`;
}
