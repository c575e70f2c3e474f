-- A stored upload needs no event, so one is published once. A claim keeps other replicas off an attempt that is under way.
alter table queued_file
    drop publish_at,
    drop publications,
    add published boolean not null default true,
    add claimed_until timestamptz;
