import type { VNode } from "preact";
import Projects, { type ProjectsProps } from "../projects/index.tsx";
import { UrlProvider } from "../shared/url_state.tsx";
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
    <>
      <UrlProvider search={projects.search}>
        <div class="page">
          {exams && <ExamSearch {...exams} />}
          {variants && <VariantSearch {...variants} />}
        </div>
      </UrlProvider>
      <Projects {...projects} title="Projects" />
    </>
  );
}
