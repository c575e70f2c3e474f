-- A version that repeats an earlier one now takes that one's base, and stores only the rows in which they differ. Every
-- release reads such a version rightly: the last row of each name in its base, up to its number.
-- The fingerprint only says which base is worth comparing with.
alter table roster_version add fingerprint integer;

create index on roster_version (colla_id, fingerprint, number) where fingerprint is not null;

-- A guess at an erased name could be checked against a fingerprint. A trigger also sees the erasures of earlier releases.
create function forget_fingerprints() returns trigger language plpgsql as $$
begin
    update roster_version set fingerprint = null where colla_id = new.colla_id and fingerprint is not null;
    return new;
end
$$;

create trigger forget_fingerprints after insert on roster_version
    for each row when (new.cause = 'ERASURE') execute function forget_fingerprints();

-- Finds a colla's largest roster, by which its requests take turns.
create index on roster_version (colla_id, (cast(people as bigint) * (600 + 4 * positions_at_most)));

-- An expired version keeps its row, with EXPIRED_ before its cause. A replica of schema V1 would take a missing row for an
-- empty roster, but fails on a cause that it does not know. The time is set until the version's people are deleted.
alter table roster_version add expired_at timestamptz;

create index on roster_version (expired_at) where expired_at is not null;

-- Colles from before this migration count as created now.
alter table colla add created_at timestamptz not null default now();
