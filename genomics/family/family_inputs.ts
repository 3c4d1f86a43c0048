import { existsSync } from "node:fs";
import { join } from "node:path";
import { TargetCoverage } from "../../contract/metrics.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { quote } from "../formats/quote.ts";
import { type PedMember, readPed } from "../formats/read_ped.ts";
import { readVcfHeader } from "../formats/vcf/read_vcf_header.ts";
import { BAM, TARGET_COVERAGE, VCF } from "../pipeline/layout.ts";
import type { JointMember } from "./genotype_jointly.ts";

interface Sample extends Omit<JointMember, "sex"> {
  coverage?: TargetCoverage[];
}

export type SampledMember = PedMember & Sample;

/** Matches a PED file's people with samples by name. Each path is a sample's result folder, or a VCF. */
export async function familyInputs(
  ped: InputFile,
  paths: string[],
): Promise<{ members: SampledMember[]; warnings: string[] }> {
  const samples = new Map<string, Sample>();
  for (const path of paths) {
    for (const sample of await samplesAt(path)) {
      if (samples.has(sample.name)) {
        throw new InputError(`Two samples are named ${quote(sample.name)}. Give each once.`);
      }
      samples.set(sample.name, sample);
    }
  }
  const { members, warnings } = await readPed(ped, [...samples.keys()]);
  const stranger = members.find(({ family }) => family !== members[0].family);
  if (stranger) {
    throw InputError.at(
      ped.name,
      stranger.line,
      `a second family, ${quote(stranger.family)}, begins. Give one family at a time.`,
    );
  }
  const unused = [...samples.keys()].filter((name) => !members.some(({ individual }) => individual === name));
  return {
    members: members.map((member) => ({ ...member, ...samples.get(member.individual)! })),
    warnings: [
      ...warnings,
      ...unused.length > 0 ? [`Left out, as ${ped.name} does not name them: ${unused.join(", ")}.`] : [],
    ],
  };
}

async function samplesAt(path: string): Promise<Sample[]> {
  const isFolder = (await Deno.stat(path).catch(() => undefined))?.isDirectory;
  const [calls, bam, depths] = [VCF, BAM, TARGET_COVERAGE].map((name) => join(path, name));
  if (isFolder && !existsSync(calls)) {
    throw new InputError(`${path} has no ${VCF}. Give a sample's folder from "readout analyse", or a VCF.`);
  }
  const vcf = isFolder ? { path: calls, name: calls } : { path, name: path };
  const { samples } = await readVcfHeader(vcf);
  if (samples.length === 0) {
    throw new InputError(`${vcf.name} has no sample column. Give a VCF with genotypes.`);
  }
  const reads = isFolder && {
    bam: existsSync(`${bam}.bai`) ? { path: bam, index: `${bam}.bai` } : undefined,
    coverage: existsSync(depths)
      ? TargetCoverage.array().parse(JSON.parse(await Deno.readTextFile(depths)))
      : undefined,
  };
  return samples.map((name) => ({ name, column: name, vcf, ...reads }));
}
