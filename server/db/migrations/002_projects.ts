export default `
create table workflows (
  id integer generated always as identity primary key,
  workspace_id integer not null references workspaces,
  name text not null,
  application text not null,
  analysis_type smallint not null,
  assay text not null,
  reference text not null,
  targets_key text,
  targets_name text,
  primers_key text,
  primers_name text,
  hotspots_key text,
  hotspots_name text,
  min_vaf double precision,
  poly_t text,
  padding integer not null,
  min_depth integer not null,
  thresholds jsonb not null,
  cores integer,
  memory_gb integer,
  time_limit_minutes integer,
  created_at timestamptz not null default now(),
  unique (workspace_id, name)
);

create table projects (
  id integer generated always as identity primary key,
  workspace_id integer not null references workspaces,
  workflow_id integer not null references workflows,
  technology_id smallint not null,
  name text not null,
  description text not null,
  synthetic boolean not null default false,
  created_at timestamptz not null default now()
);

create index on projects (workspace_id);

create table samples (
  id integer generated always as identity primary key,
  workspace_id integer not null references workspaces,
  project_id integer not null references projects on delete cascade,
  name text not null,
  status smallint not null,
  problem text,
  warnings text[] not null default '{}',
  call_set_id integer,
  created_at timestamptz not null default now(),
  finished_at timestamptz,
  unique (project_id, name)
);

create index on samples (workspace_id);

create table analyses (
  id integer generated always as identity primary key,
  sample_id integer not null references samples on delete cascade,
  state text not null check (state in ('open', 'done', 'failed', 'cancelled')),
  attempt integer not null default 0,
  earlier_status smallint not null,
  created_at timestamptz not null default now(),
  ended_at timestamptz
);

create index on analyses (sample_id);

create unique index on analyses (sample_id) where state = 'open';

create table files (
  id integer generated always as identity primary key,
  workspace_id integer not null references workspaces,
  project_id integer references projects on delete cascade,
  sample_id integer references samples on delete cascade,
  collection text not null,
  kind text not null,
  name text not null,
  key text not null unique,
  size bigint not null,
  md5 text not null,
  vcf_column text,
  vcf_role text,
  problem text,
  created_at timestamptz not null default now()
);

create index on files (project_id, collection);

create index on files (sample_id);
`;
