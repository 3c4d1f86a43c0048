import { z } from "zod";
import { parseCalendarDate } from "../calendar_date.ts";
import { DETAIL_LIMITS } from "../sample_details.ts";
import { Id, text } from "./endpoint.ts";
import { lenient } from "./lenient.ts";

type Change<Value> = z.ZodOptional<z.ZodType<Value | null>>;

/** An absent field stays as it is; null or an empty text clears it. */
export function clearable<Value extends z.ZodType>(value: Value): Change<z.output<Value>> {
  return z.preprocess((given) => String(given).trim() === "" ? null : given, value.nullable())
    .optional() as Change<z.output<Value>>;
}

/** A clearable text, which may also arrive as a number. */
export function change<Value extends z.ZodType>(value: Value): Change<z.output<Value>> {
  return clearable(lenient(value, (given) => typeof given === "number" ? String(given) : given));
}

export const Line = change(text(DETAIL_LIMITS.line));
export const Note = change(text(DETAIL_LIMITS.note));

export const CalendarDate = change(
  lenient(
    z.iso.date("expected a date as YYYY-MM-DD").refine(
      (date) => date >= "1850",
      "expected a year from 1850 on",
    ),
    (given) => typeof given === "string" ? parseCalendarDate(given) ?? given : given,
  ),
);

/** The id of something else. As null does, 0 stands for none. */
export const Link = z.preprocess((given) => ["", "0"].includes(String(given)) ? null : given, Id.nullable())
  .optional() as Change<number>;

const HpoId = text(20).toUpperCase().regex(/^HP:\d{7}$/, "expected an id such as HP:0001250");
const Icd11Code = text(20).toUpperCase().regex(/^[0-9A-Z]+(\.[0-9A-Z]+)?$/, "expected a code such as 2C61.0");
const TermName = text(500).nullish();

export const HpoChoice = z.array(
  z.preprocess(
    (term) => typeof term === "string" ? { hpoId: term } : term,
    z.object({ hpoId: HpoId, hpoTermName: TermName }),
  ),
).max(DETAIL_LIMITS.terms).nullish().describe("Ids, or objects as a read gives them");

export const Icd11Choice = z.array(
  z.preprocess(
    (entry) => typeof entry === "string" ? { icd11Code: entry } : entry,
    z.object({ icd11Code: Icd11Code, icd11Search: TermName }),
  ),
).max(DETAIL_LIMITS.terms).nullish().describe("Codes, or objects as a read gives them");
