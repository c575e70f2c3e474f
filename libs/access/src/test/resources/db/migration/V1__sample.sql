-- The library needs these two tables.
create table stored_answer (
    id           text primary key,
    request_hash bytea       not null,
    sealed_body  bytea       not null,
    expires_at   timestamptz not null
);

create table rate_window (
    id       text primary key,
    ends_at  timestamptz not null,
    requests integer     not null
);

create table counter (
    id         uuid primary key,
    token_hash bytea   not null,
    total      integer not null
);
