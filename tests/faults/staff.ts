import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, STATUS } from "../../contract/statuses.ts";
import { seededBytes } from "../support/tus_requests.ts";
import { Ledger } from "./ledger.ts";
import { upload } from "./upload.ts";

const FINISHED = [STATUS.finished, STATUS.finishedWithWarnings];
/** For a process to take the last analysis and be seen at it. */
const BETWEEN_STARTS_MS = 3000;
const BETWEEN_SIGN_OUTS_MS = 10_000;

/** A lab's users, who work side by side and write down what they are told. */
export class Staff {
  ledger = new Ledger();
  /** Each sample's content, by its name. */
  contentOf = new Map();
  /** The parts of uploads that are on their way. */
  sending = new Set();
  isSigning = false;
  /** The phases that a fault waits for. Work of those kinds is begun without a pause. */
  wanted = new Set();
  #stopped = false;
  #lastStart = 0;

  constructor(site, inputs, random) {
    Object.assign(this, { site, inputs, random, api: site.owner.api });
  }

  /** Before any fault: the projects, a sample to sign out, and one to run again and again. */
  async prepare() {
    this.projects = await this.inputs.projects(this.site.owner);
    await this.start(await this.addSample("calls", this.inputs.vcfs[0]));
    await this.start(await this.addSample("again", this.inputs.vcfs[1]));
    await this.settle();
  }

  /** Resolves after `stop`, when each has ended what it had begun. */
  async work() {
    const jobs = [this.#attach, this.#sendReads, this.#sendCalls, this.#review, this.#signOutAndReset];
    await Promise.all(jobs.map(async (job) => {
      const random = this.random.fork(job.name);
      for (let round = 0; !this.#stopped; round++) await job.call(this, round, random);
    }));
  }

  stop() {
    this.#stopped = true;
  }

  async samples() {
    const lists = Object.values(this.projects).map(async (projectId) => {
      const list = () => this.api.call("POST /examinations", { projectId });
      return (await this.ledger.insist("list", list)).samples.map((sample) => ({ ...sample, projectId }));
    });
    return (await Promise.all(lists)).flat();
  }

  async addSample(project, content) {
    const name = `${project}${String(this.contentOf.size).padStart(3, "0")}`;
    this.contentOf.set(name, content);
    const place = { projectId: this.projects[project], collection: "q" };
    for (const [ending, bytes] of Object.entries(this.inputs.contents[content])) {
      await upload(this, { ...place, filename: name + ending, content: bytes });
    }
    return (await this.samples()).find(({ sampleName }) => sampleName === name);
  }

  start({ sampleId }) {
    const send = () => this.api.call("POST /examination_validate", { sampleId, act: "BP" });
    return this.ledger.write("start", { sampleId }, send);
  }

  /** Waits for the analyses, and passes their QC. `meanwhile` is called while any runs. */
  async settle(meanwhile = () => {}) {
    for (const start = Date.now(); Date.now() - start < 900_000; await sleep(1000)) {
      const samples = await this.#passFinished();
      if (!samples.some(({ status }) => isRunning(status) || FINISHED.includes(status))) return;
      await meanwhile();
    }
    throw new Error("Analyses are still running after 15 minutes.");
  }

  async classify(random) {
    const { sampleId, variantId } = await this.#finding();
    const comment = `Note ${random.int(0, 1e9)}`;
    // A sign-out under way is refused when an unsigned variant turns pathogenic.
    const change = { sampleId, variantId, classValueA: random.int(1, 3), comment };
    await this.ledger.write("classify", change, () => this.api.call("POST /change_interpretation", change));
  }

  /** Signs the first sample out, after a reset if it needs one. */
  async signOut() {
    // A class that changes while the report is drawn would refuse the sign-out.
    const { sampleId, signedId: variantId } = await this.#finding();
    const { history } = await this.ledger.insist(
      "list",
      () => this.api.call("GET /sign_out_history", { sampleId }),
    );
    if (history[0]?.resetAt === null) {
      const reset = () => this.api.call("PUT /sign_out_vars", { sampleId, reason: "To sign again" });
      if (!await this.ledger.write("reset", { signOutId: history[0].signOutId }, reset)) return;
    }
    await this.ledger.write("sign-out", { sampleId, variantId }, () => {
      this.isSigning = true;
      return this.api.call("POST /sign_out_vars", { sampleId, variantIds: [variantId] })
        .finally(() => this.isSigning = false);
    });
  }

  async #finding() {
    if (this.finding) return this.finding;
    const { sampleId } = (await this.samples()).find(({ sampleName }) => sampleName === "calls000");
    const list = () => this.api.call("POST /vars", { sampleId, allVariantsMode: true });
    const [classed, signed] = (await this.ledger.insist("list", list)).variants;
    return this.finding = { ...classed, signedId: signed.variantId };
  }

  async #passFinished() {
    const samples = await this.samples();
    for (const { sampleId } of samples.filter(({ status }) => FINISHED.includes(status))) {
      const send = () => this.api.call("POST /examination_validate", { sampleId, act: "AP" });
      await this.ledger.write("pass", { sampleId }, send);
    }
    return samples;
  }

  /** The first is larger than a part of the object store. */
  async #attach(round, random) {
    const content = seededBytes(round === 0 ? 9e6 : random.int(1e5, 3e6), String(random.next()));
    const file = { projectId: this.projects.calls, collection: "o", filename: `note${round}.pdf`, content };
    await upload(this, file, () => this.#stopped ? 0 : 100);
  }

  async #sendReads() {
    const sample = await this.addSample("reads", "reads");
    if (await this.#turnOf("analysis")) await this.#insistOnStart(sample);
  }

  async #sendCalls(round) {
    const { vcfs } = this.inputs;
    const sample = await this.addSample("calls", vcfs[(round + 2) % vcfs.length]);
    if (await this.#turnOf("import")) await this.#insistOnStart(sample);
    if (!await this.#turnOf("import")) return;
    const again = () => this.api.call("PATCH /projects", { projectId: this.projects.again });
    await this.ledger.write("reanalyse", {}, again);
  }

  async #insistOnStart({ sampleId }) {
    while (!await this.start({ sampleId })) {
      if ((await this.samples()).find((one) => one.sampleId === sampleId).status !== STATUS.uploaded) return;
    }
  }

  /** Waits until a fault needs this phase and no analysis waits for a process. False after `stop`. */
  async #turnOf(phase) {
    const waiting =
      "select from pgboss.job where name = 'analysis' and state < 'active' and start_after < now()";
    const isDue = () => this.wanted.has(phase) && Date.now() - this.#lastStart > BETWEEN_STARTS_MS;
    for (; !this.#stopped; await sleep(200)) {
      if (!isDue() || (await this.site.rows(waiting).catch(() => [{}])).length > 0 || !isDue()) continue;
      this.#lastStart = Date.now();
      return true;
    }
    return false;
  }

  async #review(round, random) {
    if (round % 4 === 0) await this.#passFinished();
    await this.classify(random);
    await sleep(700);
  }

  async #signOutAndReset() {
    await this.signOut();
    const due = Date.now() + BETWEEN_SIGN_OUTS_MS;
    while (!this.#stopped && !this.wanted.has("sign-out") && Date.now() < due) await sleep(100);
  }
}
