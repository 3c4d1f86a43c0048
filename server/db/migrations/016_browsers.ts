export default `
-- One row for each variant that a workspace's current calls hold. It is all derived: see index_calls.ts.
-- No index holds the counts and pages keep room, so that counting one more carrier touches no index.
create table lab_variants (
  locus bigint not null,
  workspace_id integer not null,
  variant_id integer not null,
  span integer not null,
  sample_count integer not null,
  mnv_count integer not null,
  analysis_type smallint not null,
  clinvar_weight smallint not null,
  clinvar_value smallint,
  severity smallint,
  max_af double precision,
  gene text collate "C",
  contig text not null,
  transcript text,
  hgvsc text,
  hgvsp text,
  dbsnp text,
  annotation_version text not null,
  terms text[] collate "C" not null,
  primary key (workspace_id, analysis_type, variant_id)
) with (fillfactor = 80);

create index on lab_variants (locus);

create index on lab_variants (locus) where span > 1000;

create index on lab_variants using gin (terms) with (gin_pending_list_limit = 512);

-- What each batch of a call set added to lab_variants. No foreign key: it is taken back after the calls have gone.
create table indexed_calls (
  call_set_id integer not null,
  last_variant_id integer not null,
  workspace_id integer not null,
  analysis_type smallint not null,
  is_last boolean not null,
  genes text[] collate "C" not null,
  gene_counts integer[] not null,
  variant_ids integer[] not null,
  mnv_variant_ids integer[] not null,
  primary key (call_set_id, last_variant_id)
);

create index on indexed_calls (workspace_id);

create index on indexed_calls using gin (genes) with (gin_pending_list_limit = 512);
`;
