import { Random } from "../../genomics/simulate/random.ts";

const BACKGROUND_SITES = 500;

/** Sites of a son and his parents on the demo's genome: one of each pattern, and unlinked ones that tell kinship. */
export function trioSites({ panel, substitution }) {
  const [onX, autosomal] = [true, false].map((x) =>
    panel.genes.filter(({ contig }) => /X$/.test(contig) === x)
  );
  const apart = autosomal.filter((gene) =>
    !autosomal.some((other) =>
      other !== gene && other.contig === gene.contig && other.start <= gene.end && other.end >= gene.start
    )
  );
  const coding = ({ contig, transcripts: [{ cds }] }, exon, ...members) => ({
    ...substitution(contig, Math.floor((cds[exon].start + cds[exon].end) / 2)),
    members,
  });
  const planted = {
    deNovo: coding(apart[0], 1, "0/1", "0/0", "0/0"),
    uncovered: coding(apart[1], 1, "0/1", "./.", "0/0"),
    recessive: coding(apart[2], 1, "1/1", "0/1", "0/1"),
    paternal: { ...coding(apart[3], 0, "0/1", "0/1", "0/0"), depth: 80 },
    maternal: coding(apart[3], 1, "0/1", "0/0", "0/1"),
    xLinked: coding(onX[0], 1, "1", "0", "0/1"),
  };

  const random = new Random(9);
  const contigs = panel.genome.contigs.filter(({ name }) => /\d$/.test(name));
  const background = new Map();
  while (background.size < BACKGROUND_SITES) {
    const { name, length } = contigs[random.int(0, contigs.length - 1)];
    const site = substitution(name, random.int(1000, length - 1000));
    const inGene = panel.genes.some((gene) =>
      gene.contig === name && gene.start <= site.position && site.position <= gene.end
    );
    if (inGene || site.ref === "N") continue;
    const [father, mother] = [0, 1].map(() => [random.int(0, 1), random.int(0, 1)]);
    const members = [[father[0], mother[0]], father, mother].map((alleles) => alleles.toSorted().join("/"));
    background.set(`${name}:${site.position}`, { ...site, members });
  }
  return { planted, background: [...background.values()] };
}

/** A joint VCF of sites with an allele's fields, a genotype for each of `members`, and perhaps a `depth`. */
export function familyVcf(columns, sites) {
  const lines = sites.toSorted((a, b) => a.contig.localeCompare(b.contig) || a.position - b.position)
    .map(({ contig, position, ref, alt, members, depth = 40 }) => {
      const cells = members.map((genotype) => {
        const alleles = genotype.split("/");
        const reads = depth * alleles.filter((allele) => allele === "1").length / alleles.length;
        return genotype === "./." ? "./.:0:0,0:." : `${genotype}:${depth}:${depth - reads},${reads}:99`;
      });
      return [contig, position, ".", ref, alt, 500, "PASS", ".", "GT:DP:AD:GQ", ...cells].join("\t");
    });
  return [
    "##fileformat=VCFv4.2",
    '##FORMAT=<ID=GT,Number=1,Type=String,Description="Genotype">',
    '##FORMAT=<ID=DP,Number=1,Type=Integer,Description="Depth">',
    '##FORMAT=<ID=AD,Number=R,Type=Integer,Description="Depth of each allele">',
    '##FORMAT=<ID=GQ,Number=1,Type=Integer,Description="Genotype quality">',
    ["#CHROM", "POS", "ID", "REF", "ALT", "QUAL", "FILTER", "INFO", "FORMAT", ...columns].join("\t"),
    ...lines,
    "",
  ].join("\n");
}
