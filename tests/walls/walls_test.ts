import assert from "node:assert/strict";
import { findPages } from "../../server/web/page_routes.tsx";
import { PREFER_EMBEDDED } from "../support/shared_postgres.ts";
import { startTestServer } from "../support/test_server.ts";
import * as access from "./check_access.ts";
import * as inert from "./check_inert.ts";
import * as limits from "./check_limits.ts";
import * as malformed from "./check_malformed.ts";
import { REQUESTS } from "./routes.ts";
import { populateLabs } from "./two_labs.ts";

// Filling the workspaces takes longer than any check, so all checks share them. Each check yields its faults.
Deno.test("two workspaces on one server", async (t) => {
  await using server = await startTestServer(PREFER_EMBEDDED);
  const labs = { server, ...await populateLabs(server) };
  const pages = await findPages();
  const step = (name, faults) =>
    t.step(name, async () => assert.deepEqual(await Array.fromAsync(faults), []));
  const [early, late] = [REQUESTS.filter(({ last }) => !last), REQUESTS.filter(({ last }) => last)];

  await step("every call and page has a stated rule, which is the server's", access.unstatedRules(labs));
  await step("an anonymous caller gets only what is public", access.openToAnonymous(labs));
  await step("a member gets nothing above their role", access.openBelowRole(labs));
  await step("another workspace's ids are not found, alone or among one's own", access.openToOutsiders(labs));
  await step("a stranger's own work shows nothing of the other workspace", access.leaksIntoOwnAnswers(labs));
  await step(
    "none of this has changed a row or a file of the other workspace",
    access.changesToOurData(labs),
  );

  const answers = await access.askRightfully(labs, early);
  await step("the same requests work for the least role that may", access.refusalsOfRightfulCaller(answers));
  await step(
    "the administrator's calls show no patient data",
    access.patientDataShownToAdministrator(labs, answers),
  );
  await step(
    "markup and formulas are inert in pages, headers, PDFs and exports",
    inert.liveTextInAnswers(labs, answers),
  );
  await step("markup in a page's address is inert", inert.liveTextFromAddresses(labs));
  await step("markup in a refused form is inert", inert.liveTextFromForms(labs, pages));
  await step("typed text adds no line to a mail", inert.liveTextInMail(labs));
  await step("markup is inert in a browser", inert.liveTextInBrowser(labs));

  await step("a body over its limit is refused before its end", limits.oversizedBodiesTaken(labs, pages));
  await step("JSON is taken up to its limits of depth and length", limits.overgrownJsonTaken(labs));
  await step("no broken body, address or header gets a 500", malformed.failuresOnBrokenRequests(labs, pages));
  await step("no odd value gets a 500", malformed.failuresOnOddValues(labs, early));

  const lateAnswers = await access.askRightfully(labs, late);
  await step(
    "requests that remove things work for the least role that may",
    access.refusalsOfRightfulCaller(lateAnswers),
  );
  await step("no odd value gets a 500 from those either", malformed.failuresOnOddValues(labs, late));
});
