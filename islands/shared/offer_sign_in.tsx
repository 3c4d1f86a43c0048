import { ApiError } from "../../client/api_client.ts";
import { notify, withdraw } from "./notify.tsx";

const ENDED = "Your sign-in has ended. Sign in again in a new tab; what you have typed here stays.";

/** Whether a call failed for want of a sign-in. If so the user is led to one, and `resume` runs on their return. */
export function offerSignIn(error: unknown, resume: () => unknown): boolean {
  if (!(error instanceof ApiError) || error.code !== "unauthenticated") return false;
  const link = <a class="button" data-small="true" href="/welcome?dialog=sign-in" target="_blank">Sign-In</a>;
  notify(ENDED, "warning", link);
  onfocus = () => {
    onfocus = null;
    withdraw(ENDED);
    resume();
  };
  return true;
}
