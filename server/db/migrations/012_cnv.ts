export default `
-- The contig is in its alias-free spelling.
create table cnvs (
  id integer generated always as identity primary key,
  assembly text not null,
  contig text not null,
  first_base integer not null,
  last_base integer not null,
  kind text not null,
  unique (assembly, contig, first_base, last_base, kind)
);

create table cnv_results (
  sample_id integer primary key references samples on delete cascade,
  inputs text,
  assessment jsonb not null,
  genes text[] not null
);

create table cnv_calls (
  sample_id integer not null references cnv_results on delete cascade,
  cnv_id integer not null references cnvs,
  detail jsonb not null,
  primary key (sample_id, cnv_id)
);

create table cnv_runs (
  project_id integer primary key references projects on delete cascade,
  state text not null check (state in ('running', 'done', 'failed')),
  inputs text not null,
  problem text
);
`;
