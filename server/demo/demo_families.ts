import type { CardChange } from "../../contract/api/patients.ts";

/** A made-up relative. Parents are named by `name`, and come before their children. */
export interface DemoRelative extends Pick<CardChange, "affected" | "carrier" | "deceased"> {
  name: string;
  gender: "M" | "W";
  birthDate: string;
  parents?: [mother: string, father: string];
}

interface DemoFamily {
  surname: string;
  patient: Pick<DemoRelative, "birthDate" | "parents">;
  relatives?: DemoRelative[];
}

const GRANDPARENTS: DemoRelative["parents"] = ["Demo Grandmother", "Demo Grandfather"];
const PARENTS: DemoRelative["parents"] = ["Demo Mother", "Demo Father"];
const ELDERS: DemoRelative["parents"] = ["Demo Ancestress", "Demo Ancestor"];

/** In the order of the demo's samples. Each family fits the history in its sample's indication. */
export const DEMO_FAMILIES: DemoFamily[] = [
  {
    surname: "One",
    patient: { birthDate: "1986-03-04", parents: PARENTS },
    relatives: [
      { name: "Demo Grandmother", gender: "W", birthDate: "1934-05-12", carrier: true, deceased: true },
      { name: "Demo Grandfather", gender: "M", birthDate: "1931-09-30", deceased: true },
      { name: "Demo Aunt", gender: "W", birthDate: "1957-01-22", affected: true, parents: GRANDPARENTS },
      { name: "Demo Uncle", gender: "M", birthDate: "1959-06-02", parents: GRANDPARENTS },
      { name: "Demo Mother", gender: "W", birthDate: "1961-11-08", affected: true, parents: GRANDPARENTS },
      { name: "Demo Father", gender: "M", birthDate: "1958-07-19" },
      { name: "Demo Brother", gender: "M", birthDate: "1989-10-15", carrier: true, parents: PARENTS },
    ],
  },
  { surname: "Two", patient: { birthDate: "1979-08-21" } },
  {
    surname: "Three",
    patient: { birthDate: "2019-02-11", parents: PARENTS },
    relatives: [
      { name: "Demo Ancestress", gender: "W", birthDate: "1938-04-03", deceased: true },
      { name: "Demo Ancestor", gender: "M", birthDate: "1935-12-17", deceased: true },
      { name: "Demo Grandfather", gender: "M", birthDate: "1960-02-25", parents: ELDERS },
      { name: "Demo Grandmother", gender: "W", birthDate: "1963-08-09", parents: ELDERS },
      { name: "Demo Wife", gender: "W", birthDate: "1962-05-14" },
      { name: "Demo Husband", gender: "M", birthDate: "1961-10-01" },
      {
        name: "Demo Father",
        gender: "M",
        birthDate: "1988-01-29",
        carrier: true,
        parents: ["Demo Wife", "Demo Grandfather"],
      },
      {
        name: "Demo Mother",
        gender: "W",
        birthDate: "1990-06-06",
        carrier: true,
        parents: ["Demo Grandmother", "Demo Husband"],
      },
    ],
  },
  { surname: "Four", patient: { birthDate: "2014-12-01" } },
  { surname: "Five", patient: { birthDate: "1995-05-27" } },
  { surname: "Six", patient: { birthDate: "1972-09-13" } },
];
