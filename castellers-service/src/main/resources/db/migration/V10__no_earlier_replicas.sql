-- The service does both itself.
drop function announce_colla_change cascade;
drop function forget_fingerprints cascade;

-- A version that has expired is deleted with its people, so the colla keeps the time of its last erasure.
alter table colla add erased_at timestamptz;

update colla set erased_at = last.created_at
from (select colla_id, max(created_at) as created_at from roster_version where cause like '%ERASURE' group by colla_id) last
where last.colla_id = colla.id;

delete from roster_version where cause like 'EXPIRED%' and expired_at is null;
update roster_version set cause = replace(cause, 'EXPIRED_', '') where cause like 'EXPIRED%';
