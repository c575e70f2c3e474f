-- The current position dictionary of each colla: a row for each position, with its names in Catalan order.
create table dictionary_entry (
    colla_id uuid             not null references colla on delete cascade,
    position text collate "C" not null,
    names    text[]           not null,
    primary key (colla_id, position)
);

-- An edit rewrites a whole list, and compressing it would take longer than writing it.
alter table dictionary_entry alter names set storage external;

-- The version that the entries show. Catalan order needs the service, which fills in every colla that is behind.
alter table colla add dictionary_version integer not null default 0;

-- A replica that knows only V1 makes versions without entries. This keeps it from leaving old ones behind.
create function drop_stale_dictionary() returns trigger language plpgsql as $$
begin
    delete from dictionary_entry where colla_id = new.id;
    return new;
end
$$;

create trigger drop_stale_dictionary after update of version on colla
    for each row when (new.version <> new.dictionary_version) execute function drop_stale_dictionary();
