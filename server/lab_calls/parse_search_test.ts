import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Refused } from "../errors.ts";
import { parseSearch } from "./parse_search.ts";

const READINGS = {
  "brca1, NKX2-5; CHRNA7": "gene BRCA1 or gene NKX2-5 or gene CHRNA7",
  "MSH2 TP53 MT-ND1": "gene MSH2 or gene TP53 or gene MT-ND1",
  "RS334 COSV56056643": "rs334 or COSV56056643",
  "C1S": "gene C1S or p.Cys1Ser in any gene",
  "c.68_69delAG": "c.68_69del in any gene",
  "C.5266dupc": "c.5266dup in any gene",
  "c.-26g > a": "c.-26G>A in any gene",
  "c.*5+1_*5+2delGTinsA": "c.*5+1_*5+2delinsA in any gene",
  "n.70_71insTT": "n.70_71insTT in any gene",
  "brca1:c.68_69del": "c.68_69del on any transcript of BRCA1",
  "NM_007294.4(BRCA1):c.68_69del (p.Glu23fs)":
    "c.68_69del on any version of NM_007294 or on any transcript of BRCA1",
  "NP_004324.2:p.(Val600Glu)": "p.Val600Glu on any version of NP_004324",
  "BRAF V600E": "p.Val600Glu on any transcript of BRAF",
  "KRAS G12": "p.Gly12 on any transcript of KRAS",
  "EGFR E746_A750delELREA": "p.Glu746_Ala750del on any transcript of EGFR",
  "p.L747_A750delinsP": "p.Leu747_Ala750delinsPro in any gene",
  "p.D770_N771insALA": "p.Asp770_Asn771insAlaLeuAla in any gene",
  "p.asp770_asn771insala": "p.Asp770_Asn771insAla in any gene",
  "p.R97*": "p.Arg97Ter in any gene",
  "p.Arg97X": "p.Arg97Ter in any gene",
  "p.L10L": "p.Leu10= in any gene",
  "p.E23Vfs*17": "p.Glu23ValfsTer17 in any gene",
  "p.E23Ffs": "p.Glu23fs in any gene",
  "(p.Glu23fs)": "p.Glu23fs in any gene",
  "p.Ter110GlnextTer17": "p.Ter110GlnextTer17 in any gene",
  "17-43045712-a-g": "17:43045712 A>G",
  "NC_000017.11:g.43045712A>G": "NC_000017.11:43045712 A>G",
  "m.3243A>G": "MT:3243 A>G",
  "chr17:g.1000_1001del": "any variant at chr17:900-1001, since indels are stored left-aligned",
  "X:1,000-2,000": "any variant at X:1000-2000",
};

Deno.test("a search is read in the spellings that papers and reports use", () => {
  for (const [text, readAs] of Object.entries(READINGS)) assert.equal(parseSearch(text).readAs, readAs, text);
});

Deno.test("what cannot be read is refused, not answered with no carriers", () => {
  for (
    const text of ["chr1:x", "1:20-10", "c.68", "BRCA1 c.68A", "p.Foo1Bar", "NM_007294.4", "g.5A>G", "%", ","]
  ) {
    assert.throws(() => parseSearch(text), /is not /, text);
  }
});

Deno.test("any text is read or refused", () => {
  const pieces = fc.constantFrom(
    "c.",
    "p.",
    "g.",
    ":",
    " ",
    "(",
    ")",
    "12",
    "_",
    "A",
    "del",
    ">",
    "*",
    "chr1",
    "fs",
  );
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 1 }), (parts) => {
      try {
        assert.ok(parseSearch(parts.join("")).readAs);
      } catch (error) {
        assert.ok(error instanceof Refused, error);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
