import type { ZipEntry } from "./zip_stream.ts";

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const SPREADSHEET_NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
/** An index into `cellXfs` below. */
export const HEADER_STYLE = 1;

const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const SPREADSHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

const STYLES = `<styleSheet xmlns="${SPREADSHEET_NAMESPACE}">
<fonts count="2">
<font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font>
</fonts>
<fills count="3">
<fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFEEF3F9"/></patternFill></fill>
</fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="2">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="2" borderId="0" xfId="0" applyFont="1" applyFill="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/** The place of a sheet, counted from 1, within the archive's `xl` folder. */
export function sheetPath(number: number): string {
  return `worksheets/sheet${number}.xml`;
}

/** Everything in a workbook but its sheets. */
export function workbookParts(sheetNames: string[]): ZipEntry[] {
  const sheets = sheetNames.map((_, index) => index + 1);
  const parts = [...sheets.map((number) => ["worksheet", sheetPath(number)]), ["styles", "styles.xml"]];
  const overrides = [["sheet.main", "workbook.xml"], ...parts].map(([type, path]) =>
    `<Override PartName="/xl/${path}" ContentType="${SPREADSHEET_TYPE}.${type}+xml"/>`
  );
  const names = sheets.map((number) =>
    `<sheet name="${sheetNames[number - 1]}" sheetId="${number}" r:id="rId${number}"/>`
  );
  return Object.entries({
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      `<Default Extension="xml" ContentType="application/xml"/>${overrides.join("")}</Types>`,
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/_rels/workbook.xml.rels": relationships(parts),
    "xl/workbook.xml": `<workbook xmlns="${SPREADSHEET_NAMESPACE}" xmlns:r="${RELATIONSHIPS}">` +
      `<bookViews><workbookView/></bookViews><sheets>${names.join("")}</sheets></workbook>`,
    "xl/styles.xml": STYLES,
  }).map(([path, xml]) => ({ name: path, content: [XML_DECLARATION + xml] }));
}

function relationships(parts: string[][]): string {
  const links = parts.map(([type, target], index) =>
    `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`
  );
  return `<Relationships xmlns="${PACKAGE}/relationships">${links.join("")}</Relationships>`;
}
