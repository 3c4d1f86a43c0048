export default `
alter table workspaces
  add require_totp boolean not null default false,
  add street text,
  add city text,
  add post_code text,
  add country text,
  add company_number text,
  add vat_number text,
  add phone text,
  add email text;

alter table users
  alter password_hash drop not null,
  add title_before text,
  add title_after text,
  add nick text,
  add phone text,
  add totp_secret text,
  add totp_enabled boolean not null default false,
  add totp_last_step integer not null default 0,
  add recovery_hashes text[] not null default '{}';

alter table tokens
  add kind text not null default 'sign_in' check (kind in ('sign_in', 'personal')),
  add name text,
  add created_at timestamptz not null default now(),
  add last_used_at timestamptz,
  drop constraint tokens_role_id_fkey,
  add foreign key (role_id) references roles on delete cascade,
  add check (kind = 'sign_in' or role_id is not null);

create index on tokens (user_id);

create table one_time_keys (
  id integer generated always as identity primary key,
  hash text not null unique,
  user_id integer not null references users on delete cascade,
  purpose text not null check (purpose in ('invitation', 'reset', 'second_step')),
  password_hash text,
  expires_at timestamptz not null
);

create table registrations (
  id integer generated always as identity primary key,
  status text not null default 'pending' check (status in ('pending', 'approved', 'rejected')),
  name text not null,
  street text,
  city text,
  post_code text,
  country text,
  apps text[] not null,
  people jsonb not null,
  password_hash text,
  reason text,
  workspace_id integer references workspaces on delete set null,
  created_at timestamptz not null default now(),
  decided_at timestamptz
);

create table mails (
  id integer generated always as identity primary key,
  recipient text not null,
  title text not null,
  body text,
  status text not null check (status in ('outbox', 'queued', 'sent', 'failed')),
  attempts integer not null default 0,
  error text,
  created_at timestamptz not null default now()
);
`;
