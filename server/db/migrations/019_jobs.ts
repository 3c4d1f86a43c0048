export default `
create table cluster_runs (
  name text primary key,
  analysis_id integer unique references analyses on delete set null,
  made_from text,
  slurm_job_id text
);

create table throttle_entries (
  key text primary key,
  attempts integer not null,
  ends_at bigint not null
);

create index on throttle_entries (ends_at);
`;
