import { strToU8, zipSync } from "fflate";

/** The parts of the smallest workbook with these rows, written as XML. Styles 1 to 3 are two dates and `000000`. */
export function workbookParts(rows: string, { settings = "", after = "" } = {}): Record<string, string> {
  return {
    "xl/workbook.xml": `<workbook>${settings}<sheets><sheet name="List" r:id="a"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels":
      '<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/1.xml"/>' +
      '<Relationship Id="b" Type="x/styles" Target="styles.xml"/>' +
      '<Relationship Id="c" Type="x/sharedStrings" Target="strings.xml"/></Relationships>',
    "xl/styles.xml": '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d\\.\\ m\\.\\ yyyy"/>' +
      '<numFmt numFmtId="165" formatCode="000000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/>' +
      '<xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>',
    "xl/strings.xml":
      "<sst><si><t>Surname</t></si><si><r><t>Nov</t></r><r><t>&#225;k &amp; syn</t></r></si></sst>",
    "xl/1.xml": `<x:worksheet><x:sheetData>${rows}</x:sheetData>${after}</x:worksheet>`,
  };
}

export function zipParts(parts: Record<string, string>): Uint8Array {
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return zipSync(Object.fromEntries(files), { level: 1 });
}
