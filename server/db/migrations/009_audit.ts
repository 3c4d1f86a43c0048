export default `
-- Apart from the events, because their ids are given out before the order of their commits is known.
create table audit_links (
  position bigint primary key,
  event_id bigint not null unique,
  hash bytea not null
);

-- server/audit/verify_chain.ts works the same hash out for itself.
create function link_audit_event(event audit_events) returns void language plpgsql as $$
  declare
    head audit_links;
    place bigint;
  begin
    perform pg_advisory_xact_lock(hashtext('audit_links'));
    select * into head from audit_links order by position desc limit 1;
    place := coalesce(head.position, 0) + 1;
    insert into audit_links values (place, event.id, sha256(convert_to(format(
      '%s|%s|%s|%s|%s|%s|%s|%s', encode(head.hash, 'hex'), place, event.id, event.workspace_id, event.user_id,
      (extract(epoch from event.created_at) * 1000000)::bigint, event.action, event.ids
    ), 'UTF8')));
  end
  $$;

create function link_new_audit_event() returns trigger language plpgsql as $$
  begin
    perform link_audit_event(new);
    return null;
  end
  $$;

select link_audit_event(event) from audit_events event order by id;

-- Deferred, so that the chain's lock is the last that a transaction takes, and is held only while it commits.
create constraint trigger link after insert on audit_events deferrable initially deferred
  for each row execute function link_new_audit_event();

create function refuse_audit_change() returns trigger language plpgsql as $$
  begin
    raise exception 'The audit log is append-only: % on % is refused.', tg_op, tg_table_name;
  end
  $$;

create trigger append_only before update or delete or truncate on audit_events
  for each statement execute function refuse_audit_change();

create trigger append_only before update or delete or truncate on audit_links
  for each statement execute function refuse_audit_change();

create index on audit_events (workspace_id, user_id, id);

create index on audit_events (workspace_id, action, id);

create index on audit_events using gin (ids jsonb_path_ops);
`;
