export default `
-- Split and left-aligned. The contig is in its alias-free spelling.
create table variants (
  id integer generated always as identity primary key,
  assembly text not null,
  contig text not null,
  position integer not null,
  ref text not null,
  alt text not null
);

-- Alleles can be longer than an index entry.
create unique index variants_identity on variants (assembly, contig, position, md5(ref || '>' || alt));

create table annotations (
  annotation_version text not null,
  variant_id integer not null,
  detail jsonb not null,
  primary key (annotation_version, variant_id)
);

create table call_sets (
  id integer generated always as identity primary key,
  sample_id integer not null references samples on delete cascade,
  analysis_id integer not null references analyses on delete cascade,
  role text not null default 'proband',
  reference jsonb not null,
  annotation_version text not null,
  metrics jsonb,
  account jsonb,
  created_at timestamptz not null default now()
);

create index on call_sets (sample_id);

alter table samples add foreign key (call_set_id) references call_sets;

-- No foreign keys: checking them costs more than loading the rows.
create table calls (
  call_set_id integer not null,
  variant_id integer not null,
  position integer not null,
  depth integer,
  ref_depth integer,
  alt_depth integer,
  vaf double precision,
  max_af double precision,
  quality real,
  genotype_quality real,
  abq real,
  contig_rank smallint not null,
  severity smallint,
  clinvar_value smallint,
  clinvar_weight smallint not null,
  split_reads boolean not null,
  homopolymer boolean not null,
  repeat boolean not null,
  shares_codon boolean not null,
  ref_mismatch boolean not null,
  contig text not null,
  variant_type text not null,
  genotype text,
  zygosity text not null,
  filter_codes text[],
  gene text,
  hgvsc text,
  hgvsp text,
  dbsnp text,
  cosmic text,
  genes text[] not null,
  gene_consequences text[] not null,
  primary key (call_set_id, variant_id)
);
`;
