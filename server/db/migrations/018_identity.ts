export default `
create table fingerprints (
  sample_id integer primary key references samples on delete cascade,
  workspace_id integer not null references workspaces,
  -- The call set that is still to be read. Until then the earlier fingerprint stands.
  due_call_set_id integer,
  sex jsonb,
  fingerprint jsonb,
  problem text
);

create index on fingerprints (workspace_id, sample_id);

-- Samples whose fingerprints agree, once in each direction.
create table same_persons (
  sample_id integer not null references fingerprints on delete cascade,
  other_id integer not null references fingerprints on delete cascade,
  certain boolean not null,
  primary key (sample_id, other_id)
);

create index on same_persons (other_id);

create table pedigree_findings (
  sample_id integer primary key references samples on delete cascade,
  warnings text[] not null,
  notes text[] not null
);
`;
