import type { ListColumn } from "./lists.ts";
import { CARD_LABELS, type CardField } from "./patients.ts";
import { type DetailField, detailLabel } from "./sample_details.ts";
import { wireName } from "./wire_names.ts";
import { ANALYSIS_TYPE } from "./workflows.ts";

type Traits = Pick<ListColumn, "type" | "key" | "hint">;

function column(field: string, heading: string, aliases: string, traits: Traits = {}): ListColumn {
  return { field, heading, aliases: [wireName(field), ...aliases.split(", ").filter(Boolean)], ...traits };
}

function card(field: CardField, aliases: string, traits?: Traits): ListColumn {
  return column(field, CARD_LABELS[field], aliases, traits);
}

function detail(field: DetailField, aliases: string, traits?: Traits): ListColumn {
  return column(field, detailLabel(field, ANALYSIS_TYPE.germline), aliases, traits);
}

const NOTE: Traits = { type: "note" };
const IDENTIFIER: Traits = { type: "identifier" };
const DATE: Traits = { type: "date", hint: "2019-03-04 or 4. 3. 2019" };
const YES_NO: Traits = { type: "yesNo", hint: "Yes or no" };
const GENDER: Traits = { type: "gender", hint: "Male or female; M, F or W" };
const HPO: Traits = { type: "codes", hint: "Ids, as HP:0001250 HP:0001263. They join those already there" };
const ICD11: Traits = { type: "codes", hint: "Codes, as 2C61.0 8A60. They join those already there" };

const BIRTH_NUMBER = "Birth number, Rodné číslo, RČ";
const BIRTH_DATE = "Date of birth, DOB, Born, Datum narození";

export const PATIENT_COLUMNS = [
  card("surname", "Last name, Family name, Příjmení", { key: true, hint: "A row needs this or Birth No." }),
  card("name", "First name, Given name, Jméno"),
  card("title", "Titul"),
  card("pid", `Personal ID, ${BIRTH_NUMBER}`, {
    ...IDENTIFIER,
    key: true,
    hint: "Finds the patient's card. Without it, surname, name and birth date do",
  }),
  card("birthDate", BIRTH_DATE, DATE),
  card("gender", "Sex, Pohlaví", GENDER),
  card("insurance", "Pojišťovna", IDENTIFIER),
  card("ethnicId", "Etnicita", { hint: "As on the card, such as European" }),
  card("nationality", "Národnost"),
  card("street", "Ulice"),
  card("city", "Město, Obec"),
  card("zip", "Postcode, Postal code, PSČ", IDENTIFIER),
  card("countryId", "Země, Stát", { hint: "Its English name or its code, as Czechia or CZ" }),
  card("phone", "Telephone, Telefon", IDENTIFIER),
  card("email", ""),
  card("note", "Notes, Poznámka", NOTE),
  card("diagnose1", "Diagnosis, Diagnóza, Hlavní diagnóza", NOTE),
  card("diagnose2", "Další diagnózy", NOTE),
  card("icd11", "MKN-11", ICD11),
  card("hpo", "HPO terms", HPO),
  card("height", "Height (cm), Výška, Výška (cm)", { type: "number", hint: "In cm" }),
  card("weight", "Weight (kg), Hmotnost, Hmotnost (kg), Váha", {
    type: "number",
    hint: "In kg, as 65.5 or 65,5",
  }),
  card("pressure", "Krevní tlak", { hint: "As 120/80" }),
  card("smoker", "Kuřák", YES_NO),
  card("drinker", "Alkohol", YES_NO),
  card("affected", "Postižený", YES_NO),
  card("carrier", "Přenašeč", YES_NO),
  card("deceased", "Zemřel", YES_NO),
  card("privateNote", "Private notes, Private note", NOTE),
];

export const DETAIL_COLUMNS = [
  column("sampleName", "SampleID", "Sample, Sample name, Vzorek, ID vzorku", {
    ...IDENTIFIER,
    key: true,
    hint: "The sample's name in the project",
  }),
  detail("personName", "Patient name, Full name, Jméno a příjmení"),
  detail("birthDate", BIRTH_DATE, DATE),
  detail("gender", "Sex, Pohlaví", GENDER),
  detail("personalId", `Birth No., ${BIRTH_NUMBER}`, IDENTIFIER),
  column("card", "Link to patient", "", {
    ...IDENTIFIER,
    hint: "The Birth No. of the patient card to link the sample to",
  }),
  detail("internalSampleId", "Interní ID vzorku", IDENTIFIER),
  detail("sampleType", "Typ vzorku, Materiál"),
  detail("sampleTaken", "Datum odběru", DATE),
  detail("sampleReceived", "Datum přijetí, Datum příjmu", DATE),
  detail("referredBy", "Physician, Lékař, Indikující lékař"),
  detail("referringHospital", "Hospital, Nemocnice, Pracoviště"),
  detail("indication", "Cancer type, Indikace", { ...NOTE, hint: "For a tumour, the cancer type" }),
  detail("indicationForTesting", "Důvod vyšetření", NOTE),
  detail("hpo", "", HPO),
  detail("hpoNote", "", NOTE),
  detail("icd11", "MKN-11", ICD11),
  detail("icdNote", "", NOTE),
  detail("description", "Popis", NOTE),
  detail("examNote", "Note, Poznámka", NOTE),
  detail("resultInterpretation", "Interpretace", NOTE),
];

const PARENT: Traits = { hint: "The name of their sample, or 0" };

/** In the order of a PED file. */
export const PEDIGREE_COLUMNS = [
  column("family", "Family", "Family ID, FID, Kindred ID, Rodina", {
    hint: "Any name that its members share",
  }),
  column("individual", "Individual", "Individual ID, IID, ID, Sample, SampleID, Vzorek", {
    key: true,
    hint: "The sample's name in the project",
  }),
  column("father", "Father", "Father ID, Paternal ID, PAT, Otec", PARENT),
  column("mother", "Mother", "Mother ID, Maternal ID, MAT, Matka", PARENT),
  column("sex", "Sex", "Gender, Pohlaví", { hint: "1 or male, 2 or female, 0 if unknown" }),
  column("affected", "Affected", "Phenotype, PHENO, Status, Affected status, Postižený", {
    hint: "1 or no, 2 or yes, 0 if unknown",
  }),
];

export const PANEL_COLUMNS = [
  column(
    "symbol",
    "Gene",
    "Genes, Symbols, Gene symbol, Gene symbols, Gene name, Gene names, HGNC symbol, HGNC gene, " +
      "Approved symbol, Gen, Geny",
    { key: true, hint: "One symbol a row, as BRCA1" },
  ),
];
