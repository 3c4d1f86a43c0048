import { ApiClient, ApiError } from "../../client/api_client.ts";
import { choose } from "./choose.ts";
import { serverAddress, signedIn } from "./connect.ts";
import { prompt } from "./prompt.ts";
import { type Environment, saveLogin } from "./saved_login.ts";

export interface LoginOptions {
  url?: string;
  email: string;
  password: string;
  code?: string;
  workspace?: string;
}

export async function login(environment: Environment, options: LoginOptions): Promise<void> {
  const url = await serverAddress(environment, options.url);
  const token = await fetchToken(url, options);
  const api = signedIn(url, token);
  try {
    if (options.workspace) await joinWorkspace(api, options.workspace);
    await saveLogin(environment, { url, token });
  } catch (error) {
    await api.call("GET /logout", {});
    throw error;
  }
  const { user, workspace } = await api.call("GET /load_profile", {});
  console.log(`Signed in to ${url} as ${user.email}, in ${workspace?.workspace ?? "no workspace"}.`);
  if (environment.READOUT_TOKEN) console.error("warning: READOUT_TOKEN is set, and wins over this sign-in.");
  if (environment.READOUT_URL && await serverAddress(environment) !== url) {
    console.error("warning: READOUT_URL names another server, and wins over this sign-in.");
  }
}

async function fetchToken(url: string, { email, password, code }: LoginOptions): Promise<string> {
  try {
    return (await new ApiClient({ origin: url }).call("POST /login", { email, password, code })).token;
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "code_required") throw error;
    const typed = Deno.stdin.isTerminal() && await prompt("Code from your authenticator app: ");
    if (!typed) throw new Error("This account has two-factor sign-in. Give the app's code with --code.");
    return await fetchToken(url, { email, password, code: typed });
  }
}

async function joinWorkspace(api: ApiClient, wanted: string): Promise<void> {
  const { roles } = await api.call("GET /join_subject", {});
  const { roleId } = choose("workspace", wanted, roles, (role) => [role.workspaceId, role.workspace]);
  await api.call("POST /join_subject", { roleId });
}
