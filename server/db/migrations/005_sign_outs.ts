export default `
create table sign_outs (
  id integer generated always as identity primary key,
  sample_id integer not null references samples,
  user_id integer not null references users,
  content jsonb not null,
  pdf_key text not null,
  created_at timestamptz not null default now(),
  reset_by integer references users,
  reset_at timestamptz,
  reset_reason text
);

create index on sign_outs (sample_id);

create unique index on sign_outs (sample_id) where reset_at is null;

create table signed_findings (
  sign_out_id integer not null references sign_outs,
  kind text not null,
  finding_id integer not null,
  primary key (sign_out_id, kind, finding_id)
);

create index on signed_findings (kind, finding_id);

create table cnv_classes (
  sample_id integer not null references samples on delete cascade,
  cnv_id integer not null,
  slot text not null check (slot in ('A', 'B')),
  value smallint not null check (value between 1 and 5),
  note text,
  user_id integer not null references users,
  primary key (sample_id, cnv_id, slot)
);

create table sample_details (
  sample_id integer primary key references samples on delete cascade,
  version integer not null,
  internal_sample_id text,
  personal_id text,
  person_name text,
  birth_date date,
  gender text check (gender in ('1', '2')),
  sample_type text,
  sample_taken date,
  sample_received date,
  referring_hospital text,
  referred_by text,
  indication text,
  indication_for_testing text,
  result_interpretation text,
  description text,
  exam_note text,
  icd_note text,
  hpo_note text,
  hpo jsonb not null default '[]',
  icd11 jsonb not null default '[]'
);

create table workspace_settings (
  workspace_id integer primary key references workspaces on delete cascade,
  lab_name text,
  lab_address text,
  logo text,
  require_two_reviewers boolean not null default false
);

create table export_choices (
  user_id integer primary key references users on delete cascade,
  column_keys text[] not null
);
`;
