create table gathering (
    id        uuid primary key,
    colla_id  uuid        not null references colla on delete cascade,
    kind      text        not null,
    starts_at timestamptz not null,
    title     text,
    place     text
);

create index on gathering (colla_id, starts_at);

create table guest (
    id           uuid primary key,
    gathering_id uuid   not null references gathering on delete cascade,
    name         text   not null,
    positions    text[] not null,
    height       double precision
);

create index on guest (gathering_id);

-- Here and below, a person is a guest or someone in a version of the roster.
create table attendance (
    gathering_id uuid not null references gathering on delete cascade,
    person_id    uuid not null,
    answer       text,
    present      boolean,
    primary key (gathering_id, person_id)
);

create table lineup (
    id           uuid primary key,
    gathering_id uuid    not null references gathering on delete cascade,
    castell      text    not null,
    turn         integer not null,
    revision     integer not null,
    blueprint    jsonb   not null,
    published    boolean not null,
    result       text
);

create index on lineup (gathering_id);

create table placement (
    lineup_id uuid    not null references lineup on delete cascade,
    slot      text    not null,
    person_id uuid    not null,
    position  text    not null,
    pinned    boolean not null,
    primary key (lineup_id, slot)
);

-- The subject is a person, or the gathering of a display.
create table limited_token (
    colla_id uuid  not null references colla on delete cascade,
    subject  uuid  not null,
    kind     text  not null,
    hash     bytea not null unique,
    primary key (colla_id, subject)
);

-- Open pages follow a colla's roster and tokens, also when a replica of an earlier release changes them. Notifications
-- make commits take turns, so a colla that nobody can be following sends none.
create function announce_colla_change() returns trigger language plpgsql as $$
begin
    if exists (select from gathering where colla_id = old.id)
            or exists (select from limited_token where colla_id = old.id) then
        perform pg_notify('gathering_changes', old.id::text);
    end if;
    return coalesce(new, old);
end
$$;

create trigger announce_colla_change before update or delete on colla
    for each row execute function announce_colla_change();
