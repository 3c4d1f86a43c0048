export default `
-- Every release that has opened this database, so that an older one can refuse it by name.
create table readout_versions (
  version text primary key,
  first_used_at timestamptz not null default now()
);
`;
