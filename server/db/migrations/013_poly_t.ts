export default `
create table genotype_ticks (
  sample_id integer primary key references samples on delete cascade,
  genotype text not null
);
`;
