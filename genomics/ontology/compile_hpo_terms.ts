import { z } from "zod";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { quote } from "../formats/quote.ts";
import { readLines } from "../formats/read_lines.ts";
import type { SourceAccount, SourceContext } from "../reference/source_context.ts";
import { writeSourceMap } from "../reference/source_map.ts";

export interface HpoTerm {
  /** As `HP:0001250`. */
  id: string;
  name: string;
  synonyms: string[];
  parents: string[];
  /** Ids that were merged into this term or replaced by it. */
  formerIds: string[];
}

interface ReadTerm extends HpoTerm {
  obsolete?: boolean;
  replacedBy?: string;
}

const HPO_ID = /^HP:\d{7}$/;
const REPLACED_BY = "IAO_0100001";

const OboGraph = z.object({
  graphs: z.array(z.object({
    meta: z.object({ version: z.string().optional() }).optional(),
    nodes: z.array(z.object({
      id: z.string(),
      lbl: z.string().optional(),
      meta: z.object({
        deprecated: z.boolean().optional(),
        synonyms: z.array(z.object({ val: z.string() })).optional(),
        basicPropertyValues: z.array(z.object({ pred: z.string(), val: z.string().optional() })).optional(),
      }).optional(),
    })),
    edges: z.array(z.object({ sub: z.string(), pred: z.string(), obj: z.string() })).default([]),
  })).min(1),
});

/** Reads the ontology itself, as OBO or as OBO Graphs JSON. */
export async function compileHpoTerms(file: InputFile, { dir }: SourceContext): Promise<SourceAccount> {
  const lines = (await Array.fromAsync(readLines(file))).flatMap((batch) => batch.lines);
  const isJson = lines.find((line) => line.trim() !== "")?.trimStart().startsWith("{");
  const { terms, version } = isJson ? parseJson(file, lines.join("\n")) : parseObo(file, lines);

  const current = new Map<string, HpoTerm>();
  for (const { id, name, synonyms, parents, formerIds, obsolete } of terms) {
    if (!obsolete) current.set(id, { id, name, synonyms, parents, formerIds });
  }
  if (current.size === 0) throw new InputError(`${file.name} holds no HPO terms. Is it hp.obo or hp.json?`);
  for (const { id, replacedBy } of terms) {
    const successor = current.get(replacedBy ?? "");
    if (successor && !successor.formerIds.includes(id)) successor.formerIds.push(id);
  }
  await writeSourceMap(dir, "hpo", current);
  return {
    records: current.size,
    release: /\d{4}-\d\d-\d\d/.exec(version ?? "")?.[0] ?? version,
    setAside: [{ reason: "obsolete terms", count: terms.filter((term) => term.obsolete).length }],
  };
}

function parseObo(file: InputFile, lines: string[]): { terms: ReadTerm[]; version?: string } {
  const stanzas = [{ kind: "header", line: 1, tags: new Map<string, string[]>() }];
  for (const [index, written] of lines.entries()) {
    const text = written.trim();
    if (text === "" || text.startsWith("!")) continue;
    if (/^\[\w+\]$/.test(text)) {
      stanzas.push({ kind: text, line: index + 1, tags: new Map() });
      continue;
    }
    const [, tag, value] = /^([\w-]+):\s*(.*)$/s.exec(text) ?? [];
    if (!tag) {
      throw InputError.at(file.name, index + 1, `${quote(text)} is not "tag: value". Is this hp.obo?`);
    }
    const { tags } = stanzas.at(-1)!;
    tags.set(tag, [...tags.get(tag) ?? [], value]);
  }
  const terms = stanzas.filter(({ kind }) => kind === "[Term]").map(({ line, tags }) => {
    const ids = (tag: string): string[] => tags.get(tag)?.map((value) => value.split(/\s/)[0]) ?? [];
    const [id, name] = [ids("id")[0], tags.get("name")?.[0]];
    if (!id || !name) {
      throw InputError.at(file.name, line, "the term lacks its id or name. Download the file again.");
    }
    const synonyms = tags.get("synonym")?.flatMap((value) => /^"((?:[^"\\]|\\.)*)"/.exec(value)?.[1] ?? []) ??
      [];
    return {
      id,
      name: withoutEscapes(name),
      synonyms: synonyms.map(withoutEscapes),
      parents: ids("is_a"),
      formerIds: ids("alt_id"),
      obsolete: ids("is_obsolete")[0] === "true",
      replacedBy: ids("replaced_by")[0],
    };
  });
  return {
    terms: terms.filter(({ id }) => HPO_ID.test(id)),
    version: stanzas[0].tags.get("data-version")?.[0],
  };
}

function withoutEscapes(text: string): string {
  return text.replace(/\\(.)/g, "$1");
}

function parseJson(file: InputFile, text: string): { terms: ReadTerm[]; version?: string } {
  const { meta, nodes, edges } = readGraph(file, text);
  const parentEdges = Map.groupBy(edges.filter(({ pred }) => pred === "is_a"), ({ sub }) => sub);
  const terms = nodes.map((node) => {
    const property = (name: string): string[] =>
      node.meta?.basicPropertyValues?.flatMap(({ pred, val }) =>
        val && pred.endsWith(name) ? shortId(val) : []
      ) ?? [];
    return {
      id: shortId(node.id),
      name: node.lbl ?? "",
      synonyms: node.meta?.synonyms?.map(({ val }) => val) ?? [],
      parents: parentEdges.get(node.id)?.map(({ obj }) => shortId(obj)) ?? [],
      formerIds: property("hasAlternativeId"),
      obsolete: node.meta?.deprecated || node.lbl === undefined,
      replacedBy: property(REPLACED_BY)[0],
    };
  });
  return { terms: terms.filter(({ id }) => HPO_ID.test(id)), version: meta?.version };
}

function readGraph(file: InputFile, text: string): z.infer<typeof OboGraph>["graphs"][number] {
  try {
    return OboGraph.parse(JSON.parse(text)).graphs[0];
  } catch (error) {
    if (!(error instanceof SyntaxError)) {
      throw new InputError(`${file.name} is JSON, but not an ontology. Use hp.json.`);
    }
    const line = Number(/\(line (\d+)/.exec(error.message)?.[1] ?? text.split("\n").length);
    throw InputError.at(file.name, line, "the JSON is broken or cut short. Download the file again.");
  }
}

function shortId(address: string): string {
  return address.replace(/^.*\/HP_/, "HP:");
}
