export default `
create table uploads (
  key text primary key,
  workspace_id integer not null references workspaces on delete cascade,
  metadata text not null,
  size bigint not null,
  progress jsonb not null,
  writer text,
  writer_until timestamptz,
  wanted boolean not null default false,
  touched_at timestamptz not null default now()
);

create table stored_files (
  key text primary key,
  due_at timestamptz,
  doomed boolean not null default false
);

create index on stored_files (due_at) where due_at is not null;

create table removal_holds (
  id text primary key,
  ends_at timestamptz not null
);

-- Naming a key and dooming it lock the same row of stored_files, so whichever comes second sees the first.
create function track_stored_file() returns trigger language plpgsql as $$
  declare
    dropped text := to_jsonb(old) ->> tg_argv[0];
    named text := to_jsonb(new) ->> tg_argv[0];
  begin
    if dropped is not distinct from named then
      return null;
    end if;
    if dropped is not null then
      insert into stored_files (key, due_at) values (dropped, now()) on conflict (key) do update set due_at = now();
    end if;
    if named is not null then
      insert into stored_files (key) values (named)
        on conflict (key) do update set due_at = null where not stored_files.doomed;
      if not found then
        raise exception 'The stored file % has been removed, so it cannot be recorded.', named;
      end if;
    end if;
    return null;
  end
  $$;

create trigger track_key after insert or delete or update of key on files
  for each row execute function track_stored_file('key');

create trigger track_key after insert or delete or update of key on uploads
  for each row execute function track_stored_file('key');

create trigger track_pdf_key after insert or delete or update of pdf_key on sign_outs
  for each row execute function track_stored_file('pdf_key');

create trigger track_targets_key after insert or delete or update of targets_key on workflows
  for each row execute function track_stored_file('targets_key');

create trigger track_primers_key after insert or delete or update of primers_key on workflows
  for each row execute function track_stored_file('primers_key');

create trigger track_hotspots_key after insert or delete or update of hotspots_key on workflows
  for each row execute function track_stored_file('hotspots_key');

create index on sign_outs (pdf_key);
`;
