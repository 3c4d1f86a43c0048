import { ApiClient, ApiError } from "../../client/api_client.ts";
import { type Environment, readSavedLogin } from "./saved_login.ts";

const DEFAULT_URL = "http://127.0.0.1:8101";

/** The server's address in one spelling, so that two of them can be compared. */
export async function serverAddress(environment: Environment, given?: string): Promise<string> {
  const text = given || environment.READOUT_URL || (await readSavedLogin(environment))?.url || DEFAULT_URL;
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Error(`${text} is not a server's address. Write it as https://readout.example.org.`);
  }
  return url.origin + url.pathname.replace(/(\/ra)?\/*$/, "");
}

export function signedIn(origin: string, token: string): ApiClient {
  return new ApiClient({ origin, headers: { Authorization: `Bearer ${token}` } });
}

/** Runs a command's work as the signed-in user. A saved token goes only to the server that issued it. */
export async function withServer<T>(
  environment: Environment,
  work: (api: ApiClient) => Promise<T>,
): Promise<T> {
  const origin = await serverAddress(environment);
  const saved = await readSavedLogin(environment);
  const token = environment.READOUT_TOKEN?.replace(/^Bearer\s+/i, "").trim() ||
    (saved?.url === origin ? saved.token : undefined);
  const advice = `Run: readout login --url ${origin}`;
  if (!token) throw new Error(`You are not signed in to ${origin}. ${advice}`);
  try {
    return await work(signedIn(origin, token));
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    throw new Error(
      environment.READOUT_TOKEN
        ? `READOUT_TOKEN has expired or is not valid at ${origin}. Set a new one, or unset it and run: readout login`
        : `Your sign-in has expired. ${advice}`,
    );
  }
}
