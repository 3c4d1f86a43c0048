const CODES: Record<string, string> = {
  A: "Ala",
  R: "Arg",
  N: "Asn",
  D: "Asp",
  C: "Cys",
  Q: "Gln",
  E: "Glu",
  G: "Gly",
  H: "His",
  I: "Ile",
  L: "Leu",
  K: "Lys",
  M: "Met",
  F: "Phe",
  P: "Pro",
  S: "Ser",
  T: "Thr",
  W: "Trp",
  Y: "Tyr",
  V: "Val",
  U: "Sec",
  X: "Ter",
  "*": "Ter",
};

const THREE_LETTERS = new Map(Object.values(CODES).map((name) => [name.toUpperCase(), name]));
const ONE_LETTER = new Map([...Object.entries(CODES), ["TER", "Ter"]]);

/**
 * A protein change, without its `p.`, as annotations spell it: `V600E` gives `p.Val600Glu`, `(R97*)` gives
 * `p.Arg97Ter`. A codon alone is one too.
 */
export function proteinChange(text: string): string | undefined {
  const change = text.toUpperCase().replace(/^\((.*)\)$/, "$1");
  // The first residue says which code is used: `insALA` is one residue or three.
  const codes = /^[A-Z]{3}\d/.test(change) && !/^TER\d+[A-Z]EXT/.test(change)
    ? new Map([...THREE_LETTERS, ["*", "Ter"], ["X", "Ter"]])
    : ONE_LETTER;
  const residue = [...codes.keys()].sort((a, b) => b.length - a.length).join("|").replace("*", "\\*");
  const [one, some] = [`(?:${residue})`, `(?:${residue})*`];
  const edit = `(?:DELINS|INS)${one}+|(?:DEL|DUP)${some}|${one}?(?:FS|EXT)(?:${one}?-?[\\d?]+)?|${one}|[=?]`;
  if (!new RegExp(`^${one}\\d+(?:_${one}\\d+)?(?:${edit})?$`).test(change)) return undefined;
  const spelt = change.replace(
    new RegExp(`DELINS|(?<=\\d)(?:INS|DEL|DUP)|(?:FS|EXT)(?=${one}?-?[\\d?]*$)|${residue}`, "g"),
    (token) => codes.get(token) ?? token.toLowerCase(),
  );
  return `p.${spelt}`.replace(/(del(?!ins)|dup)\w+$/, "$1").replace(/^(p\.(\w{3})\d+)\2$/, "$1=")
    .replace(/\w{3}(?<!\d)fs$/, "fs");
}
