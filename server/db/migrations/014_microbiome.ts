export default `
create table microbiome_results (
  sample_id integer primary key references samples on delete cascade,
  analysis_id integer not null references analyses on delete cascade,
  metrics jsonb not null
);

create table microbiome_report_choices (
  workspace_id integer primary key references workspaces on delete cascade,
  may_print boolean not null
);
`;
