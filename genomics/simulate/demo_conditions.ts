export interface Term {
  id: string;
  name: string;
}

export interface Condition {
  gene: string;
  name: string;
  omim: string;
  icd: string;
  /** The broader term that the signs fall under. */
  group: Term;
  signs: Term[];
}

export interface BodySystem {
  term: Term;
  icd: string;
  /** The title of its ICD category. */
  title: string;
  conditions: Condition[];
}

type Row = [gene: string, condition: string, group: string, ...signs: string[]];

// deno-fmt-ignore
const SYSTEMS: [system: string, title: string, rows: Row[]][] = [
  ["Neoplasm", "Mock tumour syndromes", [
    ["MOCK1", "Mock breast and ovarian cancer syndrome", "Neoplasm of the breast or ovary", "Breast carcinoma", "Ovarian carcinoma"],
    ["MOCK2", "Mock bowel cancer syndrome", "Neoplasm of the digestive tract", "Colon cancer", "Intestinal polyps", "Stomach cancer"],
    ["MOCK3", "Mock melanoma syndrome", "Neoplasm of the skin", "Melanoma", "Atypical moles"],
    ["MOCK4", "Mock endocrine neoplasia", "Endocrine neoplasm", "Thyroid carcinoma", "Parathyroid adenoma"],
  ]],
  ["Abnormality of the heart and vessels", "Faux heart diseases", [
    ["FAUX1", "Faux dilated cardiomyopathy", "Weak heart muscle", "Dilated left ventricle", "Heart failure", "Breathlessness on exertion"],
    ["FAUX2", "Faux hypertrophic cardiomyopathy", "Thickened heart muscle", "Left ventricular hypertrophy", "Chest pain"],
    ["FAUX3", "Faux long QT syndrome", "Arrhythmia", "Prolonged QT interval", "Syncope", "Palpitations"],
    ["FAUX4", "Faux aortic disease", "Abnormality of the aorta", "Aortic aneurysm", "Aortic dissection"],
  ]],
  ["Abnormality of the nervous system", "Sham nerve and muscle diseases", [
    ["SHAM1", "Sham ataxia", "Abnormal coordination", "Unsteady gait", "Tremor", "Slurred speech"],
    ["SHAM2", "Sham epilepsy", "Seizure", "Febrile seizure", "Focal seizure"],
    ["SHAM3", "Sham developmental disorder", "Developmental delay", "Delayed speech", "Intellectual disability"],
    ["SHAM4", "Sham muscular dystrophy", "Muscle weakness", "Proximal weakness", "Frequent falls", "Low muscle tone"],
  ]],
  ["Abnormality of metabolism", "Fictive metabolic diseases", [
    ["FICT1", "Fictive storage disease", "Enlarged organs", "Enlarged liver", "Enlarged spleen"],
    ["FICT2", "Fictive aciduria", "Metabolic crisis", "Metabolic acidosis", "Recurrent vomiting", "Lethargy"],
    ["FICT3", "Fictive iron overload", "Abnormal iron balance", "Raised ferritin", "Liver fibrosis"],
    ["FICT4", "Fictive fasting intolerance", "Abnormal energy balance", "Hypoglycaemia", "Failure to thrive"],
  ]],
  ["Abnormality of the eye or ear", "Fabled eye and ear diseases", [
    ["FABL1", "Fabled deafness", "Abnormality of the inner ear", "Sensorineural hearing loss", "Vertigo"],
    ["FABL2", "Fabled retinal dystrophy", "Abnormality of the retina", "Night blindness", "Narrowed visual field"],
    ["FABL3", "Fabled cataract", "Abnormality of the lens", "Congenital cataract", "Dislocated lens"],
    ["FABL4", "Fabled ocular albinism", "Abnormal vision", "Nystagmus", "Photophobia"],
  ]],
  ["Abnormality of the kidney or skeleton", "Imaginary kidney and bone diseases", [
    ["IMAG1", "Imaginary cystic kidney disease", "Abnormal kidney structure", "Kidney cysts", "Enlarged kidneys"],
    ["IMAG2", "Imaginary skeletal dysplasia", "Abnormal bone growth", "Short stature", "Short limbs"],
    ["IMAG3", "Imaginary brittle bone disease", "Abnormal bone strength", "Recurrent fractures", "Low bone density"],
    ["IMAG4", "Imaginary nephritis", "Abnormal urine", "Haematuria", "Proteinuria"],
  ]],
];

/** Every id lies outside its real range: HPO ids from 99, OMIM numbers from 99, ICD-11 codes from Z. */
export const BODY_SYSTEMS: BodySystem[] = SYSTEMS.map(([system, title, rows], s) => {
  const term = (name: string, row: number, sign: number): Term => ({
    id: `HP:9900${s + 1}${row}${sign}`,
    name,
  });
  const icd = `Z${"ABCDEF"[s]}00`;
  const conditions = rows.map(([gene, name, group, ...signs], r) => ({
    gene,
    name,
    omim: `OMIM:9900${s + 1}${r + 1}`,
    icd: `${icd}.${r}`,
    group: term(group, r + 1, 0),
    signs: signs.map((sign, i) => term(sign, r + 1, i + 1)),
  }));
  return { term: term(system, 0, 0), icd, title, conditions };
});

export function conditionOf(gene: string): Condition {
  const found = BODY_SYSTEMS.flatMap((system) => system.conditions).find((each) => each.gene === gene);
  if (!found) throw new RangeError(`${gene} is not a demo gene.`);
  return found;
}
