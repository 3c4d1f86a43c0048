function withoutStatistics(columns: string): string {
  return columns.split(" ").map((column) => `alter ${column} set statistics 0`).join(", ");
}

export default `
create table patients (
  id integer generated always as identity primary key,
  workspace_id integer not null references workspaces,
  hash uuid not null unique default gen_random_uuid(),
  version integer not null default 1,
  synthetic boolean not null default false,
  surname text,
  name text,
  title text,
  pid text,
  birth_date date,
  gender text check (gender in ('M', 'W')),
  ethnic_id smallint,
  nationality text,
  insurance text,
  phone text,
  email text,
  street text,
  city text,
  zip text,
  country_id smallint,
  note text,
  diagnose1 text,
  diagnose2 text,
  private_note text,
  icd11 jsonb not null default '[]',
  hpo jsonb not null default '[]',
  height double precision,
  weight double precision,
  pressure text,
  smoker boolean,
  drinker boolean,
  affected boolean,
  carrier boolean not null default false,
  deceased boolean not null default false,
  mother_id integer references patients on delete set null,
  father_id integer references patients on delete set null,
  search_text text collate "C" not null,
  surname_key text collate "C",
  name_key text collate "C",
  created_at timestamptz not null default now()
);

-- Statistics keep sampled values, which would outlast an erased patient.
alter table patients ${
  withoutStatistics("surname name pid birth_date phone email street note search_text surname_key name_key")
};

alter table sample_details ${withoutStatistics("person_name personal_id birth_date")};

create index on patients (workspace_id, id);

create index on patients (mother_id) where mother_id is not null;

create index on patients (father_id) where father_id is not null;

create table external_examinations (
  id integer generated always as identity primary key,
  workspace_id integer not null references workspaces,
  patient_id integer not null references patients,
  version integer not null default 1,
  exam_type_id smallint,
  sample_id integer references samples on delete set null,
  started date,
  doctor text,
  doctor_contact text,
  organisation text,
  description text,
  external_id text,
  created_at timestamptz not null default now()
);

create index on external_examinations (patient_id);

create index on external_examinations (sample_id) where sample_id is not null;

-- No cascade: a file's bytes must go with its row.
alter table files add external_examination_id integer references external_examinations;

create index on files (external_examination_id) where external_examination_id is not null;

alter table samples
  add patient_id integer references patients,
  add statim boolean not null default false,
  add ready_for_report boolean not null default false;

-- A report stays with the person that it names, wherever its sample is linked later.
alter table sign_outs add patient_id integer references patients;

create index on samples (patient_id) where patient_id is not null;

create index on audit_events (((ids ->> 'sampleId')), id) where ids ->> 'sampleId' is not null;
`;
