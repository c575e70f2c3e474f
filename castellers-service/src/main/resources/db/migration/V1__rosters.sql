create table colla (
    id              uuid primary key,
    name            text    not null,
    token_hash      bytea   not null,
    read_token_hash bytea   not null,
    synonyms        jsonb   not null,
    version         integer not null,
    -- The last change that was applied. An upload from before it is superseded.
    changed_at      timestamptz,
    change_id       uuid
);

create table deleted_colla (
    id uuid primary key
);

create table roster_version (
    colla_id          uuid        not null references colla on delete cascade,
    number            integer     not null,
    base              integer     not null,
    cause             text        not null,
    created_at        timestamptz not null,
    people            integer     not null,
    positions_at_most integer     not null,
    primary key (colla_id, number)
);

-- An upload writes everyone, with version = base. An edit writes one row, which hides that name's earlier ones.
create table person (
    colla_id  uuid             not null,
    base      integer          not null,
    version   integer          not null,
    removed   boolean          not null,
    name      text collate "C" not null,
    positions text[]           not null,
    height    double precision,
    primary key (colla_id, base, name, version)
);

-- A foreign key would be checked for each row, which takes longer than storing it.
create function delete_people() returns trigger language plpgsql as $$
begin
    delete from person where colla_id = old.id;
    return old;
end
$$;

create trigger delete_people after delete on colla for each row execute function delete_people();

create table upload (
    id          uuid primary key,
    colla_id    uuid        not null references colla on delete cascade,
    filename    text,
    uploaded_at timestamptz not null,
    status      text        not null,
    version     integer,
    people      integer,
    problems    jsonb       not null,
    overrides   jsonb
);

create index on upload (colla_id, uploaded_at);

create table queued_file (
    upload_id    uuid primary key references upload on delete cascade,
    content      bytea       not null,
    publish_at   timestamptz not null,
    publications integer     not null default 0,
    queued_at    timestamptz not null default now()
);

-- The bytes stay for moments, so compressing them is wasted time.
alter table queued_file alter content set storage external;

create table template (
    colla_id uuid  not null references colla on delete cascade,
    name     text  not null,
    template jsonb not null,
    primary key (colla_id, name)
);

create table stored_answer (
    id           text primary key,
    colla_id     uuid references colla on delete cascade,
    request_hash bytea       not null,
    sealed_body  bytea       not null,
    expires_at   timestamptz not null
);

create index on stored_answer (expires_at);
create index on stored_answer (colla_id);

-- Losing these counts in a crash harms nobody, so they are spared the write-ahead log.
create unlogged table rate_window (
    id       text primary key,
    ends_at  timestamptz not null,
    requests integer     not null
);
