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
