import type { Reference } from "../reference/open_reference.ts";
import { readSourceMap } from "../reference/source_map.ts";
import { TextSearch } from "./text_search.ts";

export interface Icd11Entry {
  code: string;
  title: string;
}

/** The ICD-11 codes of one reference version, in memory: open it once and keep it. */
export class Icd11 {
  readonly #titles: Map<string, string>;
  readonly #diagnoses: TextSearch<Icd11Entry>;
  readonly #extensions: TextSearch<Icd11Entry>;

  /** Nothing where ICD-11 is not installed. */
  static async open(reference: Reference): Promise<Icd11 | undefined> {
    const titles = await readSourceMap<string>(reference, "icd11");
    return titles && new Icd11(titles);
  }

  private constructor(titles: Map<string, string>) {
    this.#titles = titles;
    const items = [...titles].map(([code, title]) => ({ item: { code, title }, codes: [code], name: title }));
    this.#diagnoses = new TextSearch(items.filter(({ item }) => !item.code.startsWith("X")));
    this.#extensions = new TextSearch(items.filter(({ item }) => item.code.startsWith("X")));
  }

  entry(code: string): Icd11Entry | undefined {
    const title = this.#titles.get(code.toUpperCase());
    return title === undefined ? undefined : { code: code.toUpperCase(), title };
  }

  /** Diagnoses come before the extension codes of chapter X, which name organs, substances and the like. */
  search(text: string, limit: number): Icd11Entry[] {
    const found = this.#diagnoses.search(text, limit);
    return found.length === limit
      ? found
      : [...found, ...this.#extensions.search(text, limit - found.length)];
  }
}
