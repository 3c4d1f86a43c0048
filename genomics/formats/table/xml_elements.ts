export interface XmlElement {
  attributes: string;
  content: string;
}

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
const patterns = new Map<string, RegExp>();

function pattern(source: string, flags?: string): RegExp {
  if (!patterns.has(source)) patterns.set(source, new RegExp(source, flags));
  return patterns.get(source)!;
}

/**
 * The elements of one name, in any namespace, in time linear to the text. Enough for a workbook, where no element
 * holds one of its own name. No document type is read, so no entity can be defined.
 */
export function* elements(xml: string, name: string): Generator<XmlElement> {
  const opening = pattern(
    `<((?:\\w{1,20}:)?${name})(?=[\\s/>])((?:[^<>"']|"[^<"]*"|'[^<']*'){0,2000})>`,
    "g",
  );
  for (let at = 0;;) {
    opening.lastIndex = at;
    const found = opening.exec(xml);
    if (!found) return;
    const [, tag, attributes] = found;
    const start = opening.lastIndex;
    at = attributes.endsWith("/") ? start : xml.indexOf(`</${tag}>`, start);
    if (at < 0) throw new SyntaxError(`<${tag}> is not closed.`);
    yield { attributes, content: xml.slice(start, at) };
  }
}

export function firstElement(xml: string, name: string): XmlElement | undefined {
  return elements(xml, name).next().value;
}

export function attribute({ attributes }: XmlElement, name: string): string | undefined {
  const found = pattern(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`).exec(attributes);
  return found ? xmlText(found[1] ?? found[2]) : undefined;
}

export function xmlText(content: string): string {
  if (content.startsWith("<![CDATA[")) return content.slice("<![CDATA[".length, -"]]>".length);
  return content.replace(/&(?:(lt|gt|amp|quot|apos)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g, (_, name, code) => {
    if (name) return ENTITIES[name];
    return Number(`0${code}`) <= 0x10ffff ? String.fromCodePoint(Number(`0${code}`)) : "\uFFFD";
  });
}
