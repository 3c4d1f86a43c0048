export default `
create table sign_outs (
  id integer generated always as identity primary key,
  sample_id integer not null references samples,
  user_id integer not null references users,
  content jsonb not null,
  pdf_key text not null,
  created_at timestamptz not null default now(),
  reset_by integer references users,
  reset_at timestamptz
);

create index on sign_outs (sample_id);

create unique index on sign_outs (sample_id) where reset_at is null;
`;
