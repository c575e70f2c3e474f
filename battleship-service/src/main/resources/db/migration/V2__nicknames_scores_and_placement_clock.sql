alter table game
    add column host_nickname      text,
    add column guest_nickname     text,
    -- The score before this game.
    add column host_wins          integer not null default 0,
    add column guest_wins         integer not null default 0,
    -- The first release offers hints in every game.
    add column hints              boolean not null default true,
    add column placement_seconds  integer,
    -- In uptime.millis. Apart from deadline, which the first release takes for the end of a turn.
    add column placement_deadline bigint;

create index on game (placement_deadline) where placement_deadline is not null;
