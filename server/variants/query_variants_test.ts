import * as fc from "fast-check";
import assert from "node:assert/strict";
import { CONSEQUENCE_IMPACT, CONSEQUENCES, IMPACTS } from "../../contract/consequences.ts";
import { contigRank } from "../../contract/contigs.ts";
import { describeFilter } from "../../contract/describe_filter.ts";
import { FAMILY_RULES } from "../../contract/family_analysis.ts";
import { completeFilter } from "../../contract/filter.ts";
import { AMP_TIERS, TIER_CHOICES } from "../../contract/tiers.ts";
import { SORT_KEYS } from "../../contract/variant_grid.ts";
import { postgresPrograms, startPostgres } from "../../tests/support/postgres.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { addTypedProject } from "../../tests/support/typed_project.ts";
import { EMBEDDED } from "../../tests/support/test_server.ts";
import { planGrid } from "./grid_plan.ts";
import { streamVariants } from "./stream_variants.ts";

const isPathogenic = (row) =>
  Math.max(row.clinvarValue, row.classA, row.classB) >= 4 || /[A-D]/.test(row.tier ?? "");

/** The filter's rules as the manual states them, on a whole row. */
function passes(row, filter, genes) {
  const pairs = row.unannotated || row.geneConsequences.length > 0
    ? row.geneConsequences
    : [{ gene: "", consequence: "intergenic_variant" }];
  const inGenes = pairs.filter(({ gene }) => !genes || genes.includes(gene));
  if (genes && inGenes.length === 0) return false;
  if (filter.keepPathogenic && isPathogenic(row)) return true;

  const among = (options, value) => options.length === 0 || options.includes(value);
  const within = (on, value, holds) => !on || value === null || holds(value);
  const matching = inGenes.map(({ consequence }) => consequence)
    .filter((term) => among(filter.impacts, CONSEQUENCE_IMPACT[term]) && among(filter.consequences, term));
  const classes = [row.classA, row.classB].filter((value) => value !== null);
  return [
    filter.impacts.length + filter.consequences.length === 0 || matching.length > 0,
    filter.showSynonymous || CONSEQUENCES.find((term) => matching.includes(term)) !== "synonymous_variant",
    within(filter.depthOn, row.depth, (depth) => depth >= filter.depthMin),
    within(filter.vafOn, row.vaf, (vaf) => Math.round(vaf * 1e6) >= Math.round(filter.vafMin * 1e4)),
    within(filter.abqOn, row.abq, (abq) => abq >= filter.abq),
    within(filter.gnomadOn, row.maxAf, (af) => af <= filter.gnomadMax),
    within(filter.projectFrequencyOn, row.projectFrequency, (f) => f <= filter.projectFrequencyMax),
    within(
      filter.labFrequencyOn,
      row.somaticFrequency ?? row.germlineFrequency,
      (f) => f <= filter.labFrequencyMax,
    ),
    row.zygosity === "unknown" || among(filter.zygosities, row.zygosity === "het" ? "0/1" : "1/1"),
    among(filter.clinvar, row.clinvarValue ?? -1),
    among(filter.acmgClasses, row.acmgClass ?? -1),
    (classes.length > 0 ? classes : [-1]).some((value) => among(filter.internalClasses, value)),
    among(filter.tiers, row.tier ?? "none"),
    filter.showHomopolymers || !row.homopolymer,
    filter.showRepeats || !row.repeat,
    filter.showOther || !row.filterCodes?.length,
  ].every(Boolean);
}

function sorted(rows, sortBy, sortOrder) {
  const place = (row) => contigRank(row.contig) * 1e10 + row.position;
  const key = {
    position: place,
    consequence: (row) => row.consequence && CONSEQUENCES.indexOf(row.consequence),
    impact: (row) => row.impact && IMPACTS.indexOf(row.impact),
    tier: (row) => row.tier && AMP_TIERS.indexOf(row.tier),
    internalClass: (row) => Math.max(row.classA, row.classB) || null,
  }[sortBy] ?? ((row) => row[sortBy]);
  const sign = sortOrder === "ascending" ? 1 : -1;
  const compare = (a, b) => a === b ? 0 : a === null ? 1 : b === null ? -1 : a < b ? -sign : sign;
  return rows.toSorted((a, b) => compare(key(a), key(b)) || place(a) - place(b) || a.callId - b.callId);
}

function filters(genes, panelId, hpoTerm) {
  const seldom = (arbitrary, otherwise) =>
    fc.oneof({ arbitrary: fc.constant(otherwise), weight: 6 }, { arbitrary, weight: 1 });
  const some = (options) => seldom(fc.subarray([...options], { minLength: 1 }), []);
  const on = seldom(fc.constant(true), false);
  const shown = seldom(fc.constant(false), true);
  return fc.record({
    depthOn: on,
    depthMin: fc.constantFrom(0, 30, 50, 100),
    vafOn: on,
    vafMin: fc.constantFrom(1.1, 7, 29, 33.3, 50, 100),
    abqOn: on,
    abq: fc.integer({ min: 18, max: 40 }),
    gnomadOn: on,
    gnomadMax: fc.constantFrom(0.0001, 0.01, 0.2),
    projectFrequencyOn: on,
    projectFrequencyMax: fc.constantFrom(0, 0.5, 1),
    labFrequencyOn: on,
    labFrequencyMax: fc.constantFrom(0, 1 / 3, 0.7),
    zygosities: some(["0/1", "1/1"]),
    impacts: some(IMPACTS),
    consequences: some(CONSEQUENCES),
    clinvar: some([-1, 0, 1, 2, 3, 4, 5]),
    acmgClasses: some([-1, 1, 2, 3, 4, 5]),
    internalClasses: some([-1, 1, 2, 3, 4, 5]),
    tiers: some(TIER_CHOICES),
    // These samples have no family, so the rules must hide nothing.
    familyRules: some(FAMILY_RULES),
    genes: some(genes),
    panelIds: some([panelId]),
    hpoTerms: some([hpoTerm]),
    showSynonymous: shown,
    showHomopolymers: shown,
    showRepeats: shown,
    showOther: shown,
    splitMnv: on,
    keepPathogenic: on,
  });
}

async function agreesWithModel(environment, numRuns, seed, type) {
  await using lab = await startReviewLab(environment);
  const { api, actor } = lab.owner;
  const calls = lab.randomCalls(seed, 220);
  const inPanel = await addTypedProject(lab, "Exons", type, "capture");
  const samples = [
    await lab.addSample("B", calls, inPanel),
    await lab.addSample("A", calls.filter((_, i) => i % 3 === 0), inPanel),
  ];
  const { projectId } = await addTypedProject(lab, "Genome", type);
  await lab.addSample("C", calls.filter((_, i) => i % 2 === 0), { projectId });

  const [sampleId] = samples;
  const variantIds = (await lab.rows({ sampleId, sortBy: "position" })).map((row) => row.variantId);
  const every = (step, from = 0) => variantIds.filter((_, index) => index % step === from);
  for (const value of [1, 2, 3, 4, 5]) {
    for (const [field, step] of [["classValueA", 23], ["classValueB", 31]]) {
      const variants = every(step, value).map((variantId) => ({ variantId }));
      await api.call("POST /change_interpretations", { sampleId, variants, [field]: value });
    }
  }
  for (const [index, tier] of type === "somatic" ? AMP_TIERS.entries() : []) {
    const variants = every(19, index).map((variantId) => ({ variantId }));
    await api.call("POST /change_interpretations", { sampleId, variants, tier });
  }
  await api.call("POST /preselect_vars", { sampleId, variantIds: every(17) });
  const { panel } = await api.call("POST /pseudopanels", { name: "Nested", genes: ["SHAM2", "MOCK1"] });
  const { hpo: [hpoTerm] } = await api.call("GET /hpo", {});

  const universes = new Map();
  for (const splitMnv of [false, true]) {
    for (const count of [1, 2]) {
      universes.set(
        `${splitMnv} ${count}`,
        await lab.rows({ sampleIds: samples.slice(0, count), filter: { splitMnv } }),
      );
    }
  }
  const all = universes.get("false 2");
  assert.equal(all.length, 220 + 74);
  for (const kind of ["unannotated", "homopolymer", "repeat", "inheritance", "predictorCategory", "dbsnp"]) {
    assert.ok(all.some((row) => row[kind]), `the data has no ${kind} call`);
  }
  assert.ok(
    all.some((row) => row.zygosity === "unknown") && all.some((row) => row.geneConsequences.length > 1),
  );

  const queries = fc.record({
    filter: filters(lab.panel.genes.map(({ symbol }) => symbol), panel.panelId, hpoTerm),
    sortBy: fc.constantFrom(...SORT_KEYS),
    sortOrder: fc.constantFrom("ascending", "descending"),
    pageSize: fc.integer({ min: 60, max: 200 }),
    count: fc.constantFrom(1, 2),
  });
  const everySort = SORT_KEYS.map((sortBy, index) => [
    {
      filter: completeFilter({}),
      sortBy,
      sortOrder: index % 2 === seed % 2 ? "ascending" : "descending",
      pageSize: 160,
      count: 2,
    },
  ]);
  await fc.assert(
    fc.asyncProperty(queries, async ({ count, ...rest }) => {
      const query = { ...rest, sampleIds: samples.slice(0, count) };
      const { filter, sortBy, sortOrder, pageSize } = query;
      const lists = [
        ...filter.genes,
        ...filter.panelIds.flatMap(() => panel.genes),
        ...filter.hpoTerms.flatMap((term) => term.hpoGenes),
      ];
      const shown = (row) => passes(row, filter, lists.length > 0 ? lists : undefined);
      const universe = universes.get(`${filter.splitMnv} ${count}`);
      const expected = sorted(universe.filter(shown), sortBy, sortOrder);
      const ids = new Set(universe.map((row) => row.callId));
      const splitAway = universes.get(`false ${count}`).filter((row) => !ids.has(row.callId));
      const bases = describeFilter({ ...filter, familyRules: [] }).length === 0
        ? []
        : universes.get(`true ${count}`).filter((row) => !ids.has(row.callId));
      const hidden = [...universe.filter((row) => !shown(row)), ...splitAway, ...bases].filter(isPathogenic);

      const paged = [];
      for (let page = 1; page === 1 || paged.length < expected.length; page++) {
        const answer = await api.call("POST /vars", { ...query, page });
        assert.equal(answer.total, expected.length);
        assert.equal(answer.unfilteredTotal, universe.length);
        assert.equal(answer.hiddenPathogenicCount, hidden.length);
        assert.ok(answer.hiddenPathogenic.every(({ hiddenBy }) => hiddenBy.length > 0));
        assert.equal(answer.variants.length, Math.min(pageSize, expected.length - paged.length));
        paged.push(...answer.variants);
      }
      const plan = await planGrid(lab.services.db, actor, query);
      const streamed = (await Array.fromAsync(streamVariants(lab.services.db, plan))).flat();
      for (const rows of [paged, streamed]) {
        assert.deepEqual(rows.map((row) => row.callId), expected.map((row) => row.callId));
      }
    }),
    { seed, numRuns: numRuns + everySort.length, examples: everySort, endOnFailure: true },
  );
}

Deno.test("random filters and sorts agree with a plain model, over all pages and streamed", () =>
  agreesWithModel(EMBEDDED, 40, 1, "somatic"));

Deno.test(
  "they agree on a PostgreSQL server too, for germline samples",
  { ignore: !postgresPrograms() },
  async () => {
    await using postgres = await startPostgres();
    await agreesWithModel({ DATABASE_URL: postgres.url }, 80, 2, "germline");
  },
);
