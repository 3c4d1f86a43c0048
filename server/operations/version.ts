import metadata from "../../package.json" with { type: "json" };

export const VERSION: string = metadata.version;

/** Orders releases such as 1.9.0, 1.10.0-rc.1 and 1.10.0. */
export function compareVersions(a: string, b: string): number {
  const [[releaseA, trialA], [releaseB, trialB]] = [a, b].map((version) => version.split(/-(.*)/));
  const compare = new Intl.Collator("en", { numeric: true }).compare;
  return compare(releaseA, releaseB) || Number(!trialA) - Number(!trialB) ||
    compare(trialA ?? "", trialB ?? "");
}

/** Data that only a later Readout understands. `what` is its name at the start of a sentence. */
export class NewerData extends Error {
  constructor(what: string, madeBy?: string) {
    const maker = madeBy && compareVersions(madeBy, VERSION) > 0
      ? `Readout ${madeBy}`
      : `a later build of Readout${madeBy ? ` ${madeBy}` : ""}`;
    super(
      `${what} was written by ${maker}, and this is ${VERSION}. Nothing was changed. ` +
        "Install that version or a newer one.",
    );
  }
}
