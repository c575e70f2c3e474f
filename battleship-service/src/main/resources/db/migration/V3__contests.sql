create table contest (
    id                   uuid primary key,
    name                 text        not null,
    size                 integer     not null,
    fleet                integer[]   not null,
    touching             boolean     not null,
    fleets               integer     not null,
    minutes              integer     not null,
    code                 text        not null unique,
    organiser_token_hash bytea       not null,
    watch_token_hash     bytea       not null,
    status               text        not null,
    created_at           timestamptz not null,
    ends_at              timestamptz
);

create index on contest (status);

create table contest_fleets (
    contest_id uuid primary key references contest on delete cascade,
    -- One fleet on each line.
    fleets     text not null
);

create table contest_entry (
    id              uuid primary key,
    contest_id      uuid        not null references contest on delete cascade,
    name            text        not null,
    token_hash      bytea,
    level           text,
    practice_fleets text,
    first_board     integer     not null,
    -- By board.
    fleet_order     integer[]   not null,
    symmetries      integer[]   not null,
    -- For each board, a count and then that many cells (y * size + x, or -1 off the board), in 16 bits each.
    shots           bytea       not null,
    -- By fleet; 0 while it is afloat.
    shots_to_sink   integer[]   not null,
    boards_left     integer     not null,
    faults          integer     not null,
    last_fault      text,
    changed_at      timestamptz not null,
    claimed_until   timestamptz not null,
    -- An entry has a token, and a reference has a level.
    check ((token_hash is null) <> (level is null)),
    unique (contest_id, name)
);

-- Every volley rewrites the shots, and they hardly compress.
alter table contest_entry alter column shots set storage external;

create index on contest_entry (changed_at);
create index on contest_entry (claimed_until) where level is not null and boards_left > 0;
