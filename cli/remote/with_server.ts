/** For the modules that declare commands, so that `--help` does not load the API's client. */
export const withServer: typeof import("./connect.ts").withServer = async (...given) =>
  await (await import("./connect.ts")).withServer(...given);
