-- Rows of schema V1 get ids, a version at a time. Each continues whoever had its name in the version before, and a
-- version that removes one name and adds another is a rename.
do $$
declare
    todo record;
begin
    for todo in select distinct colla_id, version from person where id is null order by colla_id, version loop
        update person p set (id, member_number, injured) = (
            select coalesce(known.id, gen_random_uuid()), known.member_number, coalesce(known.injured, false)
            from (select) always left join (
                select * from person k
                where k.colla_id = todo.colla_id and k.version < todo.version
                  and k.base = (select base from roster_version where colla_id = todo.colla_id and number = todo.version - 1)
                  and k.name = coalesce(
                      (select name from person where colla_id = todo.colla_id and version = todo.version and id is null and removed),
                      p.name)
                order by k.version desc limit 1) known on not known.removed)
        where p.colla_id = todo.colla_id and p.version = todo.version and p.id is null;
    end loop;
end
$$;

drop index person_colla_id_version_idx;

-- The first two are what a file called someone. The others are null unless something was typed for them by hand.
alter table person
    alter id set not null,
    add full_name       text,
    add nickname        text,
    add typed           text[],
    add filed_name      text,
    add filed_positions text[];

-- What was typed is whatever an edit's row has, and the row that a file or a restore last wrote for that person has not.
with edit as (
    select p.* from person p join roster_version v on (v.colla_id, v.number) = (p.colla_id, p.version)
    where v.cause like '%EDIT' and not p.removed),
compared as (
    select distinct on (e.colla_id, e.base, e.name, e.version) e.colla_id, e.base, e.name, e.version,
        array_remove(array[
            case when f.id is null then 'ADDED' end,
            case when e.height is distinct from f.height then 'HEIGHT' end,
            case when e.member_number is distinct from f.member_number then 'NUMBER' end,
            case when e.injured <> coalesce(f.injured, false) then 'INJURY' end], null) as typed,
        nullif(f.name, e.name) as filed_name,
        case when f.id is null then '{}' when not (e.positions @> f.positions and e.positions <@ f.positions) then f.positions end
            as filed_positions
    from edit e left join (
        select p.* from person p join roster_version v on (v.colla_id, v.number) = (p.colla_id, p.version)
        where v.cause not like '%EDIT' and not p.removed) f
        on (f.colla_id, f.base, f.id) = (e.colla_id, e.base, e.id) and f.version < e.version
    order by e.colla_id, e.base, e.name, e.version, f.version desc)
update person p set (typed, filed_name, filed_positions) = (c.typed, c.filed_name, c.filed_positions)
from compared c where (c.colla_id, c.base, c.name, c.version) = (p.colla_id, p.base, p.name, p.version);

-- A restore does not say who set an injury, so it counts as set by hand, which no file can end.
update person p set typed = array_append(typed, 'INJURY')
where injured and not coalesce('INJURY' = any(typed), false) and exists (
    select from roster_version v
    where (v.colla_id, v.base) = (p.colla_id, p.base) and v.number = v.base and v.cause like '%RESTORE'
       or (v.colla_id, v.number) = (p.colla_id, p.version) and v.cause like '%RESTORE');

-- Whoever is in an earlier version and not in the current one, as they last were. Like person, it is filled in bulk, and
-- so has a trigger in place of a foreign key.
create table leaver (
    colla_id        uuid    not null,
    id              uuid    not null,
    -- The first version without them.
    left_in         integer not null,
    -- And the last file still listed them.
    removed_by_hand boolean not null,
    -- The id under which the same person went on, where a respelling or a return was not recognised at the time.
    continued_as    uuid,
    name            text    not null,
    positions       text[]  not null,
    height          double precision,
    member_number   text,
    injured         boolean not null,
    full_name       text,
    nickname        text,
    typed           text[],
    filed_name      text,
    filed_positions text[],
    primary key (colla_id, id)
);

create index on leaver (colla_id, left_in);
create index on leaver (colla_id) where removed_by_hand;

create or replace function delete_people() returns trigger language plpgsql as $$
begin
    delete from person where colla_id = old.id;
    delete from leaver where colla_id = old.id;
    return old;
end
$$;

-- Each person's last row, with the first and the last version that they are in. A row is in the versions of its base up
-- to the next row of its name.
create index base_of_version on roster_version (colla_id, base, number);

create temporary table stay on commit drop as
select distinct on (colla_id, id) *, min(version) over (partition by colla_id, id) as first_version,
    regexp_replace(
        lower(translate(name, 'ÀÁÈÉÍÏÒÓÚÜÇÑàáèéíïòóúüçñ', 'AAEEIIOOUUCNaaeeiioouucn')), '[ .,''’‘´`·•‐–-]', '', 'g') as name_key
from (
    select *, coalesce((
        select max(number) from roster_version v
        where (v.colla_id, v.base) = (r.colla_id, r.base) and v.number < r.hidden_in), version) as last_version
    from (
        select *, lead(version, 1, 2147483647) over (partition by colla_id, base, name order by version) as hidden_in
        from person) r
    where not removed) shown
order by colla_id, id, last_version desc, version desc;

drop index base_of_version;

insert into leaver
select s.colla_id, s.id, last_version + 1,
    not coalesce('ADDED' = any(typed), false) and not exists (
        select from roster_version v
        where v.colla_id = s.colla_id and v.number > last_version and v.cause not like '%EDIT' and v.cause not like '%ERASURE'),
    null, s.name, positions, height, member_number, injured, null, null, typed, filed_name, filed_positions
from stay s join colla c on c.id = s.colla_id
where last_version < c.version;

-- Someone who was respelled, or came back under a full name, got a new id. An erasure has to reach the old one too.
create temporary table continuation on commit drop as
select colla_id, id, next_id from (
    select *, count(*) over (partition by colla_id, next_id, last_version) as rivals from (
        select distinct on (earlier.colla_id, earlier.id) earlier.colla_id, earlier.id, earlier.last_version, later.id as next_id,
            count(*) over (partition by earlier.colla_id, earlier.id, later.first_version) as choices
        from stay earlier join stay later on (later.colla_id, later.name_key) = (earlier.colla_id, earlier.name_key)
        where later.first_version > earlier.last_version
          and (later.first_version = earlier.last_version + 1 or earlier.name like '% %')
          and coalesce(ltrim(later.member_number, '0') = ltrim(earlier.member_number, '0'), true)
        order by earlier.colla_id, earlier.id, later.first_version) nearest) counted
where choices = 1 and rivals = 1;

with recursive chain as (
    select colla_id, id, next_id, 1 as length from continuation
    union all
    select chain.colla_id, chain.id, c.next_id, length + 1
    from chain join continuation c on (c.colla_id, c.id) = (chain.colla_id, chain.next_id))
update leaver l set continued_as = last.next_id, removed_by_hand = false
from (select distinct on (colla_id, id) * from chain order by colla_id, id, length desc) last
where (last.colla_id, last.id) = (l.colla_id, l.id);

-- An upload asks who has attendance or a place.
create index on attendance (person_id);
create index on placement (person_id);

-- The digests are keyed with the colla's secret. Those of one erasure have its version.
create table erased_name (
    colla_id uuid    not null references colla on delete cascade,
    erasure  integer not null,
    digest   text    not null,
    primary key (colla_id, digest, erasure)
);

alter table colla add erasure_secret text, drop change_id;

alter table upload add choices jsonb, add seen_version integer;

-- When an event that became a dead letter first came.
create table refused_event (
    id          uuid        not null,
    colla_id    uuid        not null,
    uploaded_at timestamptz not null,
    primary key (id, colla_id)
);

drop function drop_stale_dictionary cascade;
