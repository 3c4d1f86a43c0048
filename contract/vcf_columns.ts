/** Each column is imported on its own, so a cohort would keep the server busy for days. */
const MAX_VCF_COLUMNS = 500;
const MAX_NAME_CHARS = 200;

export const COLUMN_ROLES = ["tumour", "normal"] as const;
export type ColumnRole = typeof COLUMN_ROLES[number];

/** Callers name a column after anything, a BAM's path included. A sample's name is also a file's. */
export function columnSampleName(column: string, prefix?: string): string {
  const name = prefix === undefined ? column : `${prefix}_${column}`;
  return name.normalize("NFC").replace(/[\p{Cc}\p{Cf}/\\]/gu, "_");
}

/** Why the columns of a VCF cannot each be a sample. */
export function columnsFault(filename: string, columns: string[]): string | undefined {
  if (columns.length > MAX_VCF_COLUMNS) {
    return `${filename} has ${columns.length} sample columns, and at most ${MAX_VCF_COLUMNS} are taken. ` +
      "Pick some with `bcftools view -s`.";
  }
  const rename = "Rename it with `bcftools reheader -s`.";
  const names = columns.map((column) => columnSampleName(column));
  const long = names.find((name) => name.length > MAX_NAME_CHARS);
  if (long) {
    return `${filename}: column ${long.slice(0, 40)}… has over ${MAX_NAME_CHARS} characters. ${rename}`;
  }
  const twice = names.findIndex((name, index) => names.indexOf(name) < index);
  if (twice < 0) return undefined;
  return `${filename}: column ${columns[twice]} would be a second sample named ${names[twice]}. ${rename}`;
}

/** Such a name fits every patient's file. */
export function namesOnlyRole(column: string): boolean {
  return /^(tumou?r|normal)$/i.test(column);
}
