/** A made-up variant as a sign-out freezes it. */
export function reportVariant(changes = {}) {
  return {
    variantId: 1,
    contig: "chr2",
    position: 1204511,
    ref: "CAG",
    alt: "C",
    partOf: null,
    genotype: "0/1",
    zygosity: "het",
    vaf: 0.4781,
    depth: 1184,
    refDepth: 618,
    altDepth: 566,
    quality: 3412.7,
    filterCodes: [],
    filterReasons: [],
    gene: "LUMA1",
    transcript: "ENST00000900001.4",
    refseq: "NM_900001.2",
    protein: "ENSP00000900001.1",
    transcriptTag: "mane_select",
    transcriptCaution: null,
    consequences: ["frameshift_variant"],
    impact: "HIGH",
    exon: "2/23",
    intron: null,
    hgvsc: "c.68_69del",
    hgvsp: "p.Glu23ValfsTer17",
    geneConsequences: [],
    otherEffects: [],
    copies: 2,
    inheritance: "AD",
    acmgCriteria: [
      { code: "PVS1", strength: "very_strong", byReviewer: false },
      { code: "PM2", strength: null, byReviewer: true },
    ],
    clinvarRecord: {
      variationId: 17662,
      value: 5,
      significance: "Pathogenic",
      stars: 3,
      reviewStatus: "reviewed by expert panel",
      conflicting: false,
      conflicts: [],
      conditions: ["Luminal syndrome 1"],
    },
    gnomad: { maxAf: 0.000023, population: "nfe", alleleCount: 27, alleleNumber: 1613820, homozygotes: 0 },
    dbsnp: "rs900001",
    cosmic: null,
    acmgClass: 5,
    acmgReviewed: false,
    genebeClass: null,
    classA: 5,
    classAUser: "Jana Dvořáková",
    classANote: "PVS1, PS4, PM2",
    classB: 5,
    classBUser: "Petr Černý",
    classBNote: null,
    comment: null,
    ...changes,
  };
}

/** A made-up CNV as the caller gives it. */
export function cnvCall(changes = {}) {
  const { contig = "chr2", start = 1210000, end = 1214999, genes = ["LUMA1"] } = changes;
  const whole = genes.length > 1;
  return {
    cnvKind: "deletion",
    contig,
    start,
    end,
    coordinates: `${contig}:${start}-${end}`,
    length: end - start + 1,
    copyNumber: 1,
    normalCopyNumber: 2,
    readRatio: 0.512,
    readsObserved: 1024,
    readsExpected: 2000,
    binCount: 3,
    bayesFactor: 31.4,
    genes,
    geneDetails: genes.map((gene) => ({
      gene,
      transcript: "ENST00000900001.4",
      exons: "3-5",
      exonCount: 23,
      whole,
      omimMorbid: true,
    })),
    cytoband: "2p25.3",
    omimMorbid: true,
    dosageClass: 4,
    dosageLabel: "Likely pathogenic",
    dosageReason: "It removes coding exons of a disease gene.",
    source: "read_depth",
    notes: [],
    ...changes,
  };
}

export function reportCnv(changes = {}) {
  const classes = { classA: 5, classAUser: "Jana Dvořáková", classANote: "Confirmed by MLPA" };
  return { cnvId: 1, ...classes, classB: null, classBUser: null, classBNote: null, ...cnvCall(changes) };
}

export function cnvAssessment(changes = {}) {
  return {
    assessed: true,
    reason: null,
    pending: false,
    source: "read_depth",
    referenceSampleIds: [2, 3, 4, 5],
    correlation: 0.9961,
    inferredSex: null,
    targetCount: 1240,
    unassessedCount: 0,
    unassessed: [],
    warnings: [],
    ...changes,
  };
}

/** As the metrics hold it. */
export function polyTResult(shorter = 5, changes = {}) {
  return {
    status: "genotyped",
    place: "chr7:100-128",
    genotype: `(TG)12-${shorter}T/(TG)10-9T`,
    alleles: [{ tg: 12, t: shorter, frequency: 0.47 }, { tg: 10, t: 9, frequency: 0.53 }],
    coverage: 212,
    confidence: "HIGH",
    doubts: [],
    ...changes,
  };
}

/** As the PolyT tab lists it, ticked. */
export function polyTRow(shorter = 5, changes = {}) {
  const { genotype, alleles, coverage, doubts } = polyTResult(shorter);
  return {
    polyT: genotype,
    alleles,
    coverage,
    doubts,
    prediction: 1,
    readyForReport: true,
    lostGenotype: null,
    ...changes,
  };
}

/** A tumour's report, with all that only a tumour has. */
export function somaticContent(changes = {}) {
  const { metrics } = reportContent().analysis;
  const hotspot = { gene: "LUMA1", contig: "chr2", minDepth: 140, meanDepth: 150, state: "low" };
  const tier = { tier: "IA", tierUser: "Petr Černý", tierNote: "Approved therapy in lung cancer" };
  return reportContent({
    details: { analysisType: 1 },
    variants: [reportVariant({ ...tier, vaf: 0.0052, abq: 35.2, classA: null, classB: null })],
    copyNumber: cnvAssessment({ assessed: false, source: null, reason: "The project has 3 samples." }),
    biomarkers: {
      msi: {
        status: "scored",
        against: "baseline",
        controls: ["A", "B", "C"],
        sites: 40,
        unstableSites: 18,
        percent: 45,
        verdict: "unstable",
        notes: [],
      },
      tmb: { calls: 9, counted: 2, steps: [], territory: 9000, reason: "The panel is too small.", notes: [] },
    },
    analysis: {
      metrics: {
        ...metrics,
        settings: {
          ...metrics.settings,
          type: "somatic",
          assay: "amplicon",
          minDepth: 500,
          minVaf: 0.005,
          primers: "primers.bed",
        },
        noise: { detectionLimit: 0.0081 },
        hotspots: {
          count: 12,
          underCovered: [
            { ...hotspot, name: "G12", start: 1204900, end: 1204902 },
            { ...hotspot, name: "Q61", start: 1304900, end: 1304900, minDepth: 0, state: "outside" },
          ],
        },
      },
    },
    ...changes,
  });
}

export function coverageGap(gene, start, length = 20) {
  const genes = gene ? [{ gene, transcript: "T1", exon: "4" }] : [];
  return { contig: "chr2", start, end: start + length - 1, minDepth: 7, meanDepth: 12.5, genes };
}

/** A made-up report with every part filled in. */
export function reportContent({ details, analysis, ...changes } = {}) {
  return {
    number: 1,
    replaces: null,
    laboratory: { name: "Laboratoř molekulární genetiky", address: "Říční 12\n602 00 Brno", logo: null },
    project: "Run 41",
    workflow: "Hereditary panel",
    details: {
      sampleName: "S-0412",
      analysisType: 2,
      personName: "Růžena Křížová",
      birthDate: "1979-03-04",
      gender: "1",
      personalId: "0079534/1234",
      internalSampleId: "00412",
      sampleType: "Peripheral blood",
      sampleTaken: "2025-01-06",
      sampleReceived: "2025-01-07",
      referredBy: "MUDr. Šťastný",
      referringHospital: "City hospital",
      indication: "Suspected luminal syndrome",
      indicationForTesting: "Onset at 41; mother and sister affected.",
      resultInterpretation: "The variant explains the findings. Testing of relatives is recommended.",
      hpo: [{ hpoId: "HP:0001250", hpoTermName: "Seizure" }],
      hpoNote: null,
      icd11: [],
      icdNote: null,
      ...details,
    },
    variants: [reportVariant()],
    cnvs: [],
    copyNumber: cnvAssessment(),
    polyT: null,
    comparedWith: [],
    comparisonNotes: [],
    examined: { filtered: false, count: 0, partlyCount: 0, genes: [], partly: [] },
    filter: {
      name: "Rare and damaging",
      rules: ["Impact: HIGH, MODERATE", "Depth at least 20"],
      genes: [],
      untargeted: [],
    },
    analysis: {
      finishedAt: "2025-01-09T10:00:00.000Z",
      software: "0.1.0",
      reference: {
        version: "3fa9c1d2",
        assembly: "GRCh38",
        sources: {
          fasta: { file: "genome.fa" },
          genes: { file: "genes.gff3" },
          clinvar: { file: "clinvar.vcf.gz", release: "2025-01-04" },
          gnomad: { file: "gnomad.vcf.gz", release: "4.1" },
        },
      },
      metrics: {
        settings: { assay: "capture", targets: "panel.bed", padding: 50, minDepth: 20 },
        reads: { paired: true },
        summary: {
          totalReads: 2481904,
          meanDepth: 412.36,
          medianDepth: 398,
          duplicateFraction: 0.124,
          fraction30x: 0.998,
          fraction100x: 0.981,
          alignedFraction: 0.997,
          q30Fraction: 0.932,
          onTargetFraction: 0.714,
        },
        gaps: { count: 2, bases: 40, targetBases: 184220 },
        tools: { fastp: "0.24.0", bwa: "0.7.18", freebayes: "1.3.9" },
      },
      account: { calls: 412, setAside: [] },
      warnings: [],
      ...analysis,
    },
    synthetic: false,
    signedBy: "Jana Dvořáková",
    signedAt: "2025-01-10T13:05:00.000Z",
    locale: { numbers: "cs-CZ", timeZone: "Europe/Prague" },
    coverage: { by: "region", regions: [coverageGap("LUMA1", 1204900), coverageGap(null, 1300000)] },
    ...changes,
  };
}
