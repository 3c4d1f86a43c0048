export default `
-- A proband with its relatives, or a tumour with its normal. The pedigree is read from the patients' cards.
create table families (
  id integer generated always as identity primary key,
  sample_id integer not null unique references samples on delete cascade,
  kind text not null check (kind in ('family', 'pair')),
  requested text,
  problem text,
  result_id integer
);

create table family_members (
  family_id integer not null references families on delete cascade,
  sample_id integer not null references samples on delete cascade,
  primary key (family_id, sample_id)
);

create index on family_members (sample_id);

create table family_results (
  id integer generated always as identity primary key,
  family_id integer not null references families on delete cascade,
  made_from text not null,
  paired_call_set_id integer,
  findings jsonb not null default '[]'
);

create index on family_results (family_id);

alter table families add foreign key (result_id) references family_results on delete set null;

create table family_calls (
  result_id integer not null references family_results on delete cascade,
  variant_id integer not null,
  fits text[] not null,
  unsure text[] not null,
  genotypes json not null,
  primary key (result_id, variant_id)
);

-- Each compound pair is here twice, once from either side.
create table family_pairs (
  result_id integer not null references family_results on delete cascade,
  variant_id integer not null,
  partner_id integer not null,
  certain boolean not null,
  primary key (result_id, variant_id, partner_id)
);

-- A result holds its members' genotypes, which must not outlive their samples.
create function drop_family_results() returns trigger language plpgsql as $$
  begin delete from family_results where family_id = old.family_id; return null; end $$;

create trigger drop_results after delete on family_members for each row execute function drop_family_results();
`;
