export default `
alter table call_sets add replaces_id integer, add retired_at timestamptz;

create table sample_updates (
  sample_id integer primary key references samples on delete cascade,
  source_id integer not null references call_sets on delete cascade,
  version text not null,
  state text not null check (state in ('waiting', 'done', 'failed', 'other_genome')),
  changed_at timestamptz not null default now()
);

create index on sample_updates (source_id);

create table clinvar_checks (
  checked_id integer primary key references call_sets on delete cascade,
  version text not null,
  knowledge json not null
);

create sequence alert_ids as integer;

-- An item of the inbox is the rows with one alert_id. It has no row of its own, so it goes with its last sample.
create table alerts (
  alert_id integer not null,
  sample_id integer not null references samples on delete cascade,
  workspace_id integer not null,
  variant_id integer not null references variants,
  before jsonb not null,
  after jsonb not null,
  clinvar_digest text not null,
  contradicts_lab boolean not null,
  created_at timestamptz not null default now(),
  acknowledged_by integer references users,
  acknowledged_at timestamptz,
  note text,
  primary key (alert_id, sample_id)
);

alter table alerts alter note set statistics 0;

create index on alerts (workspace_id, variant_id);

create index on alerts (sample_id);

create table annotation_sweeps (
  annotation_version text primary key,
  call_sets text not null
);

create table clinvar_fetches (
  reference text primary key,
  tried_at timestamptz not null,
  fetched_at timestamptz,
  problem text
);
`;
