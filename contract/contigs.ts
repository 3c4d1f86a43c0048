let latest = { name: "", key: "" };

/**
 * The one spelling under which contigs are compared: `1`, `chr1` and `NC_000001.11` give `1`;
 * `M`, `chrM` and `NC_012920.1` give `MT`. Other names only lose their `chr`.
 */
export function contigKey(name: string): string {
  // Annotation asks several times for each call of a sorted file.
  if (name !== latest.name) latest = { name, key: findKey(name) };
  return latest.key;
}

function findKey(name: string): string {
  const accession = /^NC_0000(\d\d)(\.\d+)?$/.exec(name);
  const number = Number(accession?.[1]);
  if (number >= 1 && number <= 24) return number === 23 ? "X" : number === 24 ? "Y" : String(number);
  const bare = name.replace(/^chr(?=.)/i, "");
  if (/^(M|MT|NC_012920(\.\d+)?)$/i.test(bare)) return "MT";
  return /^[xy]$/.test(bare) ? bare.toUpperCase() : bare;
}

/** Karyotype order: 1 to 22, X, Y, MT, then all others. */
export function contigRank(name: string): number {
  const key = contigKey(name);
  if (/^\d{1,2}$/.test(key)) return Number(key);
  return key === "X" ? 100 : key === "Y" ? 101 : key === "MT" ? 102 : 200;
}
