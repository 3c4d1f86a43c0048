import type { VNode } from "preact";
import Projects, { type ProjectsProps } from "../projects/index.tsx";
import { ExamSearch, type ExamSearchProps } from "./ExamSearch.tsx";
import { VariantSearch, type VariantSearchProps } from "./VariantSearch.tsx";

export interface BrowsersProps {
  projects: ProjectsProps;
  exams?: ExamSearchProps;
  variants?: VariantSearchProps;
}

/** The projects screen with a search of the whole workspace above it. */
export default function Browsers({ projects, exams, variants }: BrowsersProps): VNode {
  return (
    <Projects {...projects} title="Projects">
      {exams && <ExamSearch {...exams} />}
      {variants && <VariantSearch {...variants} />}
    </Projects>
  );
}
