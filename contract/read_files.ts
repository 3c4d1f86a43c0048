export interface ReadsName {
  kind: "reads";
  sample: string;
  /** As the sequencer writes it: `L001`, or `L001_002` for a lane's second part. */
  lane?: string;
  /** Absent for single-end reads. */
  read?: 1 | 2;
  /** The name that the other file of the pair must have. */
  mate?: string;
  /** The sample's row in the sample sheet: 3 in `S1_S3_L001_R1_001`. */
  sheetNumber?: number;
}

export type ParsedName = ReadsName | { kind: "vcf"; sample: string } | { kind: "set_aside"; reason: string };

export interface LaneFiles<F> {
  lane: string;
  /** Also holds single-end reads. */
  r1?: F;
  r2?: F;
}

export interface SampleFiles<F> {
  name: string;
  lanes: LaneFiles<F>[];
  vcf?: F;
  /** The names of absent mates. */
  missing: string[];
  /** Why these files cannot be one sample. */
  conflict?: string;
}

export interface FileGroups<F> {
  samples: SampleFiles<F>[];
  setAside: { file: F; reason: string }[];
}

const FIRST_LANE = "L001";
const VCF = /^(.+?)(?:\.g\.vcf|\.gvcf|\.vcf)(?:\.b?gz)?$/i;
const FASTQ = /^(.+)(\.(?:fastq|fq)(?:\.b?gz)?)$/i;
// A bare digit after a hyphen is part of the name: Patient-1 and Patient-2 are two people.
const READ = /^(.+)([._-][RI](?=[1-4])|[._](?=[12]$))(\d)(?:[._](\d{3}))?$/i;
// Only the sequencer's three digits make a lane: L1 and L2 may be two lesions.
const LANE = /^(.+)[._-](L\d{3})$/i;
const SHEET_NUMBER = /^(.+)_S(\d+)$/;

/** What a file is and whose, from its name alone. Folders in the name are ignored. */
export function parseFileName(name: string): ParsedName {
  const base = name.split(/[\\/]/).at(-1)!;
  if (base.startsWith(".")) return setAside("It is a hidden file.");
  const vcf = VCF.exec(base);
  if (vcf) return { kind: "vcf", sample: vcf[1] };
  const fastq = FASTQ.exec(base);
  if (/\.ora$/i.test(base)) return setAside("It is compressed with DRAGEN ORA. Unpack it with orad.");
  if (/\.ped$/i.test(base)) {
    return setAside("It is a pedigree. Once the samples are in, choose Import pedigree.");
  }
  if (!fastq) return setAside("It is not named as reads (.fastq, .fq) or calls (.vcf), with or without .gz.");

  const [, stem, extension] = fastq;
  const [, head = stem, marker, digit, part] = READ.exec(stem) ?? [];
  const [, label = head, lane] = LANE.exec(head) ?? [];
  const [, sample = label, sheetNumber] = (lane || part ? SHEET_NUMBER.exec(label) : null) ?? [];
  if (/^Undetermined(_S0)?$/i.test(sample)) return setAside("It holds reads that matched no sample's index.");
  if (/i$/i.test(marker ?? "")) return setAside("It holds index reads.");
  if (Number(digit) > 2) {
    return setAside("Only R1 and R2 are analysed. Name the two genomic reads R1 and R2.");
  }

  const parsed: ReadsName = { kind: "reads", sample };
  if (part && part !== "001") parsed.lane = `${lane?.toUpperCase() ?? FIRST_LANE}_${part}`;
  else if (lane) parsed.lane = lane.toUpperCase();
  if (sheetNumber) parsed.sheetNumber = Number(sheetNumber);
  if (digit) {
    parsed.read = digit === "1" ? 1 : 2;
    const tail = stem.slice(head.length + marker.length + 1);
    parsed.mate = `${head}${marker}${3 - parsed.read}${tail}${extension}`;
  }
  return parsed;
}

/** Groups files by sample, lane and read. The result does not depend on the order of the files. */
export function groupFiles<F extends { name: string }>(files: F[]): FileGroups<F> {
  const groups: FileGroups<F> = { samples: [], setAside: [] };
  const bySample = new Map<string, { reads: Reads<F>[]; vcfs: F[] }>();
  for (const file of files.toSorted((a, b) => compareNames(a.name, b.name))) {
    const parsed = parseFileName(file.name);
    if (parsed.kind === "set_aside") {
      groups.setAside.push({ file, reason: parsed.reason });
      continue;
    }
    const found = bySample.get(parsed.sample) ?? { reads: [], vcfs: [] };
    bySample.set(parsed.sample, found);
    if (parsed.kind === "vcf") found.vcfs.push(file);
    else found.reads.push({ ...parsed, file });
  }
  groups.samples = [...bySample].map(([name, { reads, vcfs }]) => toSample(name, reads, vcfs))
    .sort((a, b) => compareNames(a.name, b.name));
  return groups;
}

type Reads<F> = ReadsName & { file: F };

function toSample<F extends { name: string }>(name: string, reads: Reads<F>[], vcfs: F[]): SampleFiles<F> {
  const sample: SampleFiles<F> = { name, lanes: [], missing: [] };
  for (const [lane, inLane] of Map.groupBy(reads, laneOf)) {
    const r1 = inLane.find(({ read }) => read !== 2);
    const r2 = inLane.find(({ read }) => read === 2);
    sample.lanes.push({ lane, ...r1 && { r1: r1.file }, ...r2 && { r2: r2.file } });
    const mate = r1 && r2 ? undefined : (r1 ?? r2)!.mate;
    if (mate) sample.missing.push(mate);
  }
  sample.lanes.sort((a, b) => compareNames(a.lane, b.lane));
  if (vcfs.length > 0) sample.vcf = vcfs[0];
  const conflict = findConflict(name, reads, vcfs);
  if (conflict) sample.conflict = conflict;
  return sample;
}

function findConflict<F extends { name: string }>(
  sample: string,
  reads: Reads<F>[],
  vcfs: F[],
): string | undefined {
  const say = (a: F, b: F, cause: string): string =>
    `${a.name} and ${b.name} both belong to sample ${sample}, but ${cause}. Remove or rename one of them.`;
  if (vcfs.length > 1) return say(vcfs[0], vcfs[1], "a sample has one VCF");
  if (vcfs.length > 0 && reads.length > 0) return say(reads[0].file, vcfs[0], "a sample has reads or a VCF");
  for (const [index, a] of reads.entries()) {
    for (const b of reads.slice(index + 1)) {
      const cause = clash(a, b);
      if (cause) return say(a.file, b.file, cause);
    }
  }
}

function clash(a: ReadsName, b: ReadsName): string | undefined {
  if (a.sheetNumber !== b.sheetNumber) return "they come from different rows of the sample sheet";
  if ((a.read === undefined) !== (b.read === undefined)) return "one is single-end and the other paired";
  if (laneOf(a) === laneOf(b) && a.read === b.read) return "they are the same read of the same lane";
}

function laneOf(name: ReadsName): string {
  return name.lane ?? FIRST_LANE;
}

function setAside(reason: string): ParsedName {
  return { kind: "set_aside", reason };
}

function compareNames(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true }) || (a < b ? -1 : a > b ? 1 : 0);
}
