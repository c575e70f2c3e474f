-- A row without an id was written under an earlier schema. The service gives it one, a version at a time.
alter table person
    add id            uuid,
    add member_number text,
    add injured       boolean not null default false;

create index on person (colla_id, version) where id is null;

-- The order in which uploads were stored, which for events is their order in the topic. It breaks ties in time.
create sequence upload_arrival;
alter table upload add arrival bigint not null default 0;
alter table upload alter arrival set default nextval('upload_arrival');

create index on upload (colla_id, uploaded_at, arrival) where status = 'QUEUED';

-- The outbox of outcomes: an upload that has left the queue and is not yet published. Earlier outcomes count as published.
alter table upload add outcome_published boolean not null default true;
alter table upload alter outcome_published set default false;
update upload set outcome_published = false where status = 'QUEUED';

create index on upload (arrival) where status <> 'QUEUED' and not outcome_published;

-- Counted before the file is read, so that a file which kills the process is known after the restart.
alter table queued_file add attempts integer not null default 0;
