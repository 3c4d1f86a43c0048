export default `
create table variant_classes (
  workspace_id integer not null references workspaces,
  analysis_type smallint not null,
  variant_id integer not null references variants,
  version integer not null default 0,
  class_a smallint,
  user_a integer references users,
  note_a text,
  class_b smallint,
  user_b integer references users,
  note_b text,
  tier text,
  tier_user_id integer references users,
  tier_note text,
  comment text,
  changed_at timestamptz not null default now(),
  primary key (workspace_id, analysis_type, variant_id)
);

create index on variant_classes (variant_id);

-- Each version of a row of variant_classes.
create table class_changes (
  like variant_classes,
  changed text[] not null,
  user_id integer not null references users,
  primary key (workspace_id, analysis_type, variant_id, version)
);

create table partner_workspaces (
  workspace_id integer primary key references workspaces on delete cascade
);

create table preselections (
  sample_id integer not null references samples on delete cascade,
  kind text not null,
  finding_id integer not null,
  user_id integer not null references users,
  created_at timestamptz not null default now(),
  primary key (sample_id, kind, finding_id)
);

-- The lower ids are the built-in filters'.
create table saved_filters (
  id integer generated always as identity (start with 101) primary key,
  workspace_id integer not null references workspaces,
  name text not null,
  note text not null,
  rules jsonb not null,
  locked boolean not null,
  user_id integer not null references users,
  changed_at timestamptz not null default now()
);

create unique index on saved_filters (workspace_id, lower(name));

create table default_filters (
  workflow_id integer primary key references workflows on delete cascade,
  filter_id integer not null
);

create table panels (
  id integer generated always as identity primary key,
  workspace_id integer not null references workspaces,
  name text not null,
  version integer not null,
  retired boolean not null default false
);

create unique index on panels (workspace_id, lower(name));

create table panel_versions (
  panel_id integer not null references panels,
  version integer not null,
  genes text[] not null,
  note text not null,
  user_id integer not null references users,
  created_at timestamptz not null default now(),
  primary key (panel_id, version)
);

create table user_setups (
  user_id integer primary key references users on delete cascade,
  setup jsonb not null
);

-- See candidates.ts.
create index calls_candidates
  on calls (call_set_id, (consequence_mask & 524287 <> 0), ((max_af <= 0.01::float8) is not false))
  where consequence_mask & 524287 <> 0 or (max_af <= 0.01::float8) is not false;

create table site_sets (
  id integer generated always as identity primary key,
  targets_key text not null,
  padding integer not null,
  edges bigint[] not null,
  unique (targets_key, padding)
);

-- Every query with in-house frequencies reads the edges whole.
alter table site_sets alter column edges set storage external;

-- No cascade: a sample's counts must be taken back before it goes.
create table counted_samples (
  sample_id integer primary key references samples,
  call_set_id integer not null references call_sets,
  workspace_id integer not null,
  project_id integer not null,
  analysis_type smallint not null,
  assembly text not null,
  carrier text not null,
  site_set_id integer references site_sets
);

create index on counted_samples (workspace_id, carrier);

-- See carrier_blocks.ts. Pages keep room, so that counting one more carrier touches no index.
create table carrier_counts (
  owner_id integer not null,
  block integer not null,
  kind smallint not null,
  carriers integer[] not null,
  primary key (owner_id, kind, block)
) with (fillfactor = 50);
`;
