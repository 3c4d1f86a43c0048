export default `
-- What analysts chose. It belongs to the sample, and so survives a re-run.
create table msi_choices (
  sample_id integer primary key references samples on delete cascade,
  normal_id integer references samples on delete set null check (normal_id <> sample_id),
  in_baseline boolean not null default false
);

create index on msi_choices (normal_id);

create table msi_scores (
  call_set_id integer primary key references call_sets on delete cascade,
  made_from text not null,
  result jsonb not null,
  sites jsonb not null
);
`;
