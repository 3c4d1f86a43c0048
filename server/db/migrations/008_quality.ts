export default `
alter table files add made_from text;

create table workflow_contents (
  workflow_id integer primary key references workflows on delete cascade,
  reference_version text not null,
  content jsonb not null
);

create table call_tallies (
  call_set_id integer primary key references call_sets on delete cascade,
  groups jsonb not null
);
`;
