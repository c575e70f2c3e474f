create table board (
    id         uuid primary key,
    token_hash bytea   not null,
    size       integer not null check (size between 1 and 100),
    shots      integer not null check (shots >= 0),
    -- Bit y * size + x, lowest bit of the first byte first.
    shot_cells bytea   not null,
    hit_cells  bytea   not null
) with (fillfactor = 70); -- Every shot rewrites the row. Room on the page spares the index.

create table ship (
    board_id    uuid    not null references board on delete cascade,
    number      integer not null,
    x           integer not null,
    y           integer not null,
    length      integer not null,
    orientation text    not null,
    primary key (board_id, number)
);

create table shot (
    board_id uuid    not null references board on delete cascade,
    number   integer not null,
    x        integer not null,
    y        integer not null,
    result   text    not null,
    repeated boolean not null,
    primary key (board_id, number)
);

create table stored_answer (
    id           text primary key,
    request_hash bytea       not null,
    sealed_body  bytea       not null,
    expires_at   timestamptz not null
);

create index on stored_answer (expires_at);

create table game (
    id                 uuid primary key,
    size               integer     not null,
    fleet              integer[]   not null,
    touching           boolean     not null,
    shoot_again_on_hit boolean     not null,
    turn_seconds       integer,
    first_seat         text        not null,
    host_token_hash    bytea       not null,
    guest_token_hash   bytea,
    invite_hash        bytea,
    level              text,
    salt               text,
    commitment         text,
    -- In uptime.millis.
    deadline           bigint,
    rematch_id         uuid,
    updated_at         timestamptz not null
) with (fillfactor = 70);

create index on game (deadline) where deadline is not null;

create table game_event (
    game_id uuid    not null references game on delete cascade,
    number  integer not null,
    type    text    not null,
    seat    text,
    x       integer,
    y       integer,
    outcome text,
    ships   text,
    primary key (game_id, number)
);

-- One row: how long the service has been up in all, as of the last beat.
create table uptime (
    only_row boolean primary key default true check (only_row),
    millis   bigint      not null,
    beat_at  timestamptz not null
);

insert into uptime (millis, beat_at) values (0, now());

-- Losing these counts in a crash harms nobody, so they are spared the write-ahead log.
create unlogged table rate_window (
    id       text primary key,
    ends_at  timestamptz not null,
    requests integer     not null
);
