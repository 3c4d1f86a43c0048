import type { VNode } from "preact";
import { useMemo } from "react";
import { Loading } from "../../../components/Loading.tsx";
import { Notice } from "../../../components/Notice.tsx";
import type { Relative } from "../../../contract/api/relations.ts";
import { relationOf } from "../../../contract/family.ts";
import { patientName } from "../../../contract/patients.ts";
import { useUrl } from "../../shared/url_state.tsx";
import { useQuery } from "../../shared/use_query.ts";
import type { Couple, Figure } from "./family_graph.ts";
import { layoutPedigree, middle, sibshipSpan } from "./layout_pedigree.ts";
import { Legend } from "./Legend.tsx";
import { PersonSymbol, RADIUS } from "./PersonSymbol.tsx";

const STEP = 120;
const ROW = 124;
const LANE = 7;
const MARGIN = { left: 96, right: 64, top: 32, bottom: 68 };
const LABEL_LETTERS = 17;

/** With `cardPath`, a person leads to their card on that page. */
export function Pedigree({ patientId, cardPath }: { patientId: number; cardPath?: string }): VNode {
  const { data, error } = useQuery("GET /patient_family", { patientId });
  if (!data) return <Loading error={error} />;
  return (
    <>
      {data.family.length === 1 && <Notice>No relatives are recorded yet. Add them under Relations.</Notice>}
      <div class="pedigree-frame">
        <Drawing
          family={data.family}
          cardPath={cardPath}
          proband={data.family.find((member) => member.patientId === patientId)!}
        />
      </div>
      <Legend />
    </>
  );
}

function Drawing(
  { family, proband, cardPath = "" }: { family: Relative[]; proband: Relative; cardPath?: string },
): VNode {
  const url = useUrl();
  const { rows, couples, lanes } = useMemo(() => layoutPedigree(family), [family]);
  const figures = rows.flat();
  const rowHeight = ROW + LANE * Math.max(0, ...lanes.values());
  const width = Math.max(...figures.map(({ x }) => x)) * STEP + MARGIN.left + MARGIN.right;
  const height = (rows.length - 1) * rowHeight + MARGIN.top + MARGIN.bottom;
  const numbers = new Map(rows.flatMap((row, index) =>
    row.filter(({ person, repeat }) => person && !repeat)
      .map(({ person }, place) => [person, `${roman(index + 1)}-${place + 1}`])
  ));

  function figure({ person, gender, repeat }: Figure): VNode {
    if (!person) return <PersonSymbol gender={gender} unrecorded />;
    const marks = [
      ...person.affected === false ? ["unaffected"] : [],
      ...(["affected", "carrier", "deceased"] as const).filter((mark) => person[mark]),
    ];
    const words = [`${patientName(person)}: ${relationOf(family, proband, person)}`, ...marks].join(", ");
    const born = person.birthDate && `b. ${person.birthDate.slice(0, 4)}`;
    return (
      <a
        href={`${cardPath}?patient=${person.patientId}`}
        aria-label={words}
        data-tip={words}
        onClick={(event) => cardPath || (event.preventDefault(), url.go({ patient: person.patientId }))}
      >
        <PersonSymbol {...person} proband={person === proband && !repeat} />
        <text y={RADIUS + 17} class="quiet">
          {[numbers.get(person), repeat ? "again" : born].filter(Boolean).join(" · ")}
        </text>
        <text y={RADIUS + 31}>{shorten(person.name)}</text>
        <text y={RADIUS + 44}>{shorten(person.surname)}</text>
      </a>
    );
  }

  return (
    <svg
      class="pedigree"
      role="group"
      aria-label="Pedigree"
      width={width}
      height={height}
      viewBox={`${-MARGIN.left} ${-MARGIN.top} ${width} ${height}`}
    >
      {rows.map((_, row) => (
        <text key={row} class="generation" x={20 - MARGIN.left} y={row * rowHeight + 4}>
          {roman(row + 1)}
        </text>
      ))}
      {couples.map((couple, index) => (
        <path
          key={index}
          d={linesOf(couple, lanes.get(couple)!, rowHeight)}
        />
      ))}
      {figures.map((one, index) => (
        <g key={index} transform={`translate(${across(one.x)} ${one.row * rowHeight})`}>{figure(one)}</g>
      ))}
    </svg>
  );
}

/** The line between the partners, down to the line of the sibship, and from there to each child. */
function linesOf(couple: Couple, lane: number, rowHeight: number): string {
  const { partners, children, consanguineous } = couple;
  const y = partners[0].row * rowHeight;
  const sibshipY = y + rowHeight - RADIUS - 20 - lane * LANE;
  const [from, to] = sibshipSpan(couple).map(across);
  const offsets = consanguineous ? [-2.5, 2.5] : [0];
  return [
    ...offsets.map((offset) => `M${across(partners[0].x)} ${y + offset}H${across(partners[1].x)}`),
    `M${across(middle(partners))} ${y + offsets.at(-1)!}V${sibshipY}M${from} ${sibshipY}H${to}`,
    ...children.map(({ x }) => `M${across(x)} ${sibshipY}V${y + rowHeight}`),
  ].join("");
}

function across(x: number): number {
  return Math.round(x * STEP);
}

function shorten(text: string | null): string | null {
  return text && text.length > LABEL_LETTERS ? `${text.slice(0, LABEL_LETTERS - 1)}…` : text;
}

function roman(number: number): string {
  return "X".repeat(number / 10) + ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"][number % 10];
}
