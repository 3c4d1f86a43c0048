export default `
alter table calls add column acmg_class_without_clinvar smallint;

create table acmg_settings (
  workspace_id integer primary key references workspaces on delete cascade,
  use_clinvar boolean not null default true,
  use_genebe boolean not null default false,
  genebe_email text,
  genebe_key text,
  genebe_paused_until timestamptz
);

create table acmg_changes (
  workspace_id integer not null references workspaces,
  analysis_type smallint not null,
  variant_id integer not null references variants,
  version integer not null,
  code text not null,
  decision text not null,
  reason text not null,
  in_force boolean not null,
  user_id integer not null references users,
  changed_at timestamptz not null default now(),
  primary key (workspace_id, analysis_type, variant_id, version)
);

create unique index on acmg_changes (workspace_id, analysis_type, variant_id, code) where in_force;

-- By workspace: a shared answer would tell one lab that another has seen the variant.
create table genebe_opinions (
  workspace_id integer not null references workspaces on delete cascade,
  variant_id integer not null,
  class smallint,
  points smallint,
  criteria text not null,
  gene text,
  transcript text,
  fetched_at timestamptz not null default now(),
  primary key (workspace_id, variant_id)
);

create table genebe_requests (
  sample_id integer primary key references samples on delete cascade,
  round integer not null default 1,
  state text not null check (state in ('pending', 'done', 'failed')),
  problem text,
  changed_at timestamptz not null default now()
);
`;
