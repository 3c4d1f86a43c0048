export default `
create table workspaces (
  id integer generated always as identity primary key,
  name text not null,
  trial boolean not null default false,
  created_at timestamptz not null default now()
);

create table users (
  id integer generated always as identity primary key,
  email text not null unique check (email = lower(email)),
  password_hash text not null,
  first_name text not null,
  last_name text not null,
  is_admin boolean not null default false,
  last_role_id integer,
  created_at timestamptz not null default now()
);

create table roles (
  id integer generated always as identity primary key,
  user_id integer not null references users on delete cascade,
  workspace_id integer not null references workspaces on delete cascade,
  level smallint not null,
  apps text[] not null default '{gens,comgens,exambrowser,varexp,fastras,genetify}',
  unique (user_id, workspace_id)
);

alter table users add foreign key (last_role_id) references roles on delete set null;

create table tokens (
  id integer generated always as identity primary key,
  hash text not null unique,
  user_id integer not null references users on delete cascade,
  role_id integer references roles on delete set null,
  expires_at timestamptz not null
);

-- No foreign keys: an event outlives what it speaks of.
create table audit_events (
  id bigint generated always as identity primary key,
  workspace_id integer,
  user_id integer,
  action text not null,
  ids jsonb not null,
  created_at timestamptz not null default now()
);

create index on audit_events (workspace_id, id);
`;
