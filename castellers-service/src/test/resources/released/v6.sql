-- A database of schema version 6, with sample data, as pg_dump --inserts wrote it. Never edit it.

CREATE FUNCTION public.announce_colla_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if exists (select from gathering where colla_id = old.id)
            or exists (select from limited_token where colla_id = old.id) then
        perform pg_notify('gathering_changes', old.id::text);
    end if;
    return coalesce(new, old);
end
$$;

CREATE FUNCTION public.delete_people() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    delete from person where colla_id = old.id;
    return old;
end
$$;

CREATE FUNCTION public.drop_stale_dictionary() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    delete from dictionary_entry where colla_id = new.id;
    return new;
end
$$;

CREATE FUNCTION public.forget_fingerprints() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    update roster_version set fingerprint = null where colla_id = new.colla_id and fingerprint is not null;
    return new;
end
$$;

CREATE TABLE public.attendance (
    gathering_id uuid NOT NULL,
    person_id uuid NOT NULL,
    answer text,
    present boolean
);

CREATE TABLE public.colla (
    id uuid NOT NULL,
    name text NOT NULL,
    token_hash bytea NOT NULL,
    read_token_hash bytea NOT NULL,
    synonyms jsonb NOT NULL,
    version integer NOT NULL,
    changed_at timestamp with time zone,
    change_id uuid,
    dictionary_version integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.deleted_colla (
    id uuid NOT NULL
);

CREATE TABLE public.dictionary_entry (
    colla_id uuid NOT NULL,
    "position" text NOT NULL COLLATE pg_catalog."C",
    names text[] NOT NULL
);
ALTER TABLE ONLY public.dictionary_entry ALTER COLUMN names SET STORAGE EXTERNAL;

CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);

CREATE TABLE public.gathering (
    id uuid NOT NULL,
    colla_id uuid NOT NULL,
    kind text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    title text,
    place text
);

CREATE TABLE public.guest (
    id uuid NOT NULL,
    gathering_id uuid NOT NULL,
    name text NOT NULL,
    positions text[] NOT NULL,
    height double precision
);

CREATE TABLE public.limited_token (
    colla_id uuid NOT NULL,
    subject uuid NOT NULL,
    kind text NOT NULL,
    hash bytea NOT NULL
);

CREATE TABLE public.lineup (
    id uuid NOT NULL,
    gathering_id uuid NOT NULL,
    castell text NOT NULL,
    turn integer NOT NULL,
    revision integer NOT NULL,
    blueprint jsonb NOT NULL,
    published boolean NOT NULL,
    result text
);

CREATE TABLE public.person (
    colla_id uuid NOT NULL,
    base integer NOT NULL,
    version integer NOT NULL,
    removed boolean NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    positions text[] NOT NULL,
    height double precision,
    id uuid,
    member_number text,
    injured boolean DEFAULT false NOT NULL
);

CREATE TABLE public.placement (
    lineup_id uuid NOT NULL,
    slot text NOT NULL,
    person_id uuid NOT NULL,
    "position" text NOT NULL,
    pinned boolean NOT NULL
);

CREATE TABLE public.queued_file (
    upload_id uuid NOT NULL,
    content bytea NOT NULL,
    publish_at timestamp with time zone NOT NULL,
    publications integer DEFAULT 0 NOT NULL,
    queued_at timestamp with time zone DEFAULT now() NOT NULL,
    attempts integer DEFAULT 0 NOT NULL
);
ALTER TABLE ONLY public.queued_file ALTER COLUMN content SET STORAGE EXTERNAL;

CREATE UNLOGGED TABLE public.rate_window (
    id text NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    requests integer NOT NULL
);

CREATE TABLE public.roster_version (
    colla_id uuid NOT NULL,
    number integer NOT NULL,
    base integer NOT NULL,
    cause text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    people integer NOT NULL,
    positions_at_most integer NOT NULL,
    fingerprint integer,
    expired_at timestamp with time zone
);

CREATE TABLE public.stored_answer (
    id text NOT NULL,
    colla_id uuid,
    request_hash bytea NOT NULL,
    sealed_body bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.template (
    colla_id uuid NOT NULL,
    name text NOT NULL,
    template jsonb NOT NULL
);

CREATE SEQUENCE public.upload_arrival
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

CREATE TABLE public.upload (
    id uuid NOT NULL,
    colla_id uuid NOT NULL,
    filename text,
    uploaded_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    version integer,
    people integer,
    problems jsonb NOT NULL,
    overrides jsonb,
    arrival bigint DEFAULT nextval('public.upload_arrival'::regclass) NOT NULL,
    outcome_published boolean DEFAULT false NOT NULL,
    traceparent text
);

INSERT INTO public.attendance VALUES ('e2bd2c32-7437-4fd7-b36f-69177e3eceef', 'cc48ae8a-41e3-4f5e-abc1-46f8d5ea895a', 'YES', true);
INSERT INTO public.attendance VALUES ('e2bd2c32-7437-4fd7-b36f-69177e3eceef', '04b02c71-e6f7-46df-8d8b-44558cc5c5e4', 'YES', true);
INSERT INTO public.attendance VALUES ('e2bd2c32-7437-4fd7-b36f-69177e3eceef', 'd9694e2e-ccdc-497c-9429-5c9b73408381', 'YES', true);
INSERT INTO public.attendance VALUES ('e2bd2c32-7437-4fd7-b36f-69177e3eceef', '67f244b4-3bc7-4c50-99e4-2eb1370780b6', 'YES', true);
INSERT INTO public.attendance VALUES ('e2bd2c32-7437-4fd7-b36f-69177e3eceef', '49c08060-c525-4bd2-82f9-5cba95dbddb7', 'NO', NULL);
INSERT INTO public.attendance VALUES ('e2bd2c32-7437-4fd7-b36f-69177e3eceef', '54ab3beb-f5a9-41fa-90d2-bcb1f6581193', 'YES', true);
INSERT INTO public.attendance VALUES ('e2bd2c32-7437-4fd7-b36f-69177e3eceef', 'c66473e3-5640-4c2b-b95a-e8ba989747d8', 'YES', true);

INSERT INTO public.colla VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 'Colla de l’Era', '\x05469b28a611bfcfd12097ce49413522296aadce806f37cb188468e5c4962c66', '\xbda280641171fb8b2eaef93139211829c4cc531bda77d8e5136a0f2fbad4aef4', '{"contraforts": ["darrere"]}', 4, '2026-12-26 11:34:08.256181+00', 'e4205930-9285-48e6-a39a-1d0a17d544ac', 4, '2026-12-26 11:34:01.760078+00');

INSERT INTO public.dictionary_entry VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 'baixos', '{Guifré,Pau}');
INSERT INTO public.dictionary_entry VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 'crosses', '{Àlex,"Roc Vila"}');
INSERT INTO public.dictionary_entry VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 'enxaneta', '{Ona}');
INSERT INTO public.dictionary_entry VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 'segons', '{Núria,"Roc Vila"}');

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'rosters', 'SQL', 'db/migration/V1__rosters.sql', -1960050398, 'castellers', '2026-12-26 11:33:43.318958', 109, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'stored dictionary', 'SQL', 'db/migration/V2__stored_dictionary.sql', 1655728241, 'castellers', '2026-12-26 11:33:43.627312', 38, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'identity and outcomes', 'SQL', 'db/migration/V3__identity_and_outcomes.sql', 1613833689, 'castellers', '2026-12-26 11:33:43.770758', 42, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'gatherings', 'SQL', 'db/migration/V4__gatherings.sql', -272035021, 'castellers', '2026-12-26 11:33:43.855403', 72, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'shared rosters and retention', 'SQL', 'db/migration/V5__shared_rosters_and_retention.sql', 1975920590, 'castellers', '2026-12-26 11:33:43.958792', 59, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'traces', 'SQL', 'db/migration/V6__traces.sql', -1446500628, 'castellers', '2026-12-26 11:33:44.115254', 18, true);

INSERT INTO public.gathering VALUES ('e2bd2c32-7437-4fd7-b36f-69177e3eceef', '9694d738-5c4d-46db-9dde-b24349583838', 'PERFORMANCE', '2099-09-24 10:00:00+00', 'Diada', 'Plaça de l’Era');

INSERT INTO public.guest VALUES ('c66473e3-5640-4c2b-b95a-e8ba989747d8', 'e2bd2c32-7437-4fd7-b36f-69177e3eceef', 'Mar', '{crosses}', 141);

INSERT INTO public.limited_token VALUES ('9694d738-5c4d-46db-9dde-b24349583838', '67f244b4-3bc7-4c50-99e4-2eb1370780b6', 'MEMBER', '\xa248820ea12052cd5d190e4751c8c9ad0b019abd556636252dd6c157a83dabe8');
INSERT INTO public.limited_token VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 'e2bd2c32-7437-4fd7-b36f-69177e3eceef', 'DISPLAY', '\x7a6741f54e09a56331642870b1dac7a31059bee2e8283a5180e633899ba3ef54');

INSERT INTO public.lineup VALUES ('e25666fd-da5b-42b4-9f5c-78b304abef31', 'e2bd2c32-7437-4fd7-b36f-69177e3eceef', 'pd3', 1, 2, '{"extent": "NUCLEUS", "template": {"trunk": [{"count": 1, "floor": 1, "position": "baixos"}, {"count": 1, "floor": 2, "position": "segons"}, {"count": 1, "floor": 3, "position": "enxaneta"}], "castell": "pd3", "nucleus": [{"count": 2, "position": "crosses"}], "heightRules": {"crossa": {"max": -3.0, "min": -12.0}, "tallest": null, "contrafort": null, "tallerThanFront": null}}, "heightRules": {"crossa": null, "tallest": null, "contrafort": null, "tallerThanFront": null}}', true, 'CARREGAT');

INSERT INTO public.person VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 1, false, 'Guifré', '{baixos}', 150, '04b02c71-e6f7-46df-8d8b-44558cc5c5e4', '1', false);
INSERT INTO public.person VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 1, false, 'Núria', '{segons}', 138, 'd9694e2e-ccdc-497c-9429-5c9b73408381', '2', false);
INSERT INTO public.person VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 1, false, 'Ona', '{enxaneta}', 98, '67f244b4-3bc7-4c50-99e4-2eb1370780b6', '3', false);
INSERT INTO public.person VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 1, false, 'Àlex', '{crosses}', 140, 'cc48ae8a-41e3-4f5e-abc1-46f8d5ea895a', '4', false);
INSERT INTO public.person VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 1, false, 'Pau', '{baixos}', 148, '49c08060-c525-4bd2-82f9-5cba95dbddb7', '5', true);
INSERT INTO public.person VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 1, false, 'Roc', '{segons}', 139, '54ab3beb-f5a9-41fa-90d2-bcb1f6581193', '6', false);
INSERT INTO public.person VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 2, true, 'Roc', '{}', NULL, '54ab3beb-f5a9-41fa-90d2-bcb1f6581193', NULL, false);
INSERT INTO public.person VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 2, false, 'Roc Vila', '{segons,crosses}', 139, '54ab3beb-f5a9-41fa-90d2-bcb1f6581193', '6', false);
INSERT INTO public.person VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 3, true, 'Roc Vila', '{}', NULL, '54ab3beb-f5a9-41fa-90d2-bcb1f6581193', NULL, false);
INSERT INTO public.person VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 3, false, 'Roc', '{segons}', 139, '54ab3beb-f5a9-41fa-90d2-bcb1f6581193', '6', false);
INSERT INTO public.person VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 4, true, 'Roc', '{}', NULL, '54ab3beb-f5a9-41fa-90d2-bcb1f6581193', NULL, false);
INSERT INTO public.person VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 4, false, 'Roc Vila', '{segons,crosses}', 139, '54ab3beb-f5a9-41fa-90d2-bcb1f6581193', '6', false);

INSERT INTO public.placement VALUES ('e25666fd-da5b-42b4-9f5c-78b304abef31', 'enxaneta.3.1', '67f244b4-3bc7-4c50-99e4-2eb1370780b6', 'enxaneta', false);
INSERT INTO public.placement VALUES ('e25666fd-da5b-42b4-9f5c-78b304abef31', 'crosses.0.1', 'c66473e3-5640-4c2b-b95a-e8ba989747d8', 'crosses', false);
INSERT INTO public.placement VALUES ('e25666fd-da5b-42b4-9f5c-78b304abef31', 'crosses.0.2', 'cc48ae8a-41e3-4f5e-abc1-46f8d5ea895a', 'crosses', false);
INSERT INTO public.placement VALUES ('e25666fd-da5b-42b4-9f5c-78b304abef31', 'segons.2.1', 'd9694e2e-ccdc-497c-9429-5c9b73408381', 'segons', false);
INSERT INTO public.placement VALUES ('e25666fd-da5b-42b4-9f5c-78b304abef31', 'baixos.1.1', '04b02c71-e6f7-46df-8d8b-44558cc5c5e4', 'baixos', true);

INSERT INTO public.rate_window VALUES ('colles 127.0.0.1', '2026-12-26 11:35:01.760078+00', 1);
INSERT INTO public.rate_window VALUES ('uploads 9694d738-5c4d-46db-9dde-b24349583838', '2026-12-26 11:35:02.512405+00', 3);

INSERT INTO public.roster_version VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 1, 1, 'UPLOAD', '2026-12-26 11:34:02.531085+00', 6, 4, 954441851, NULL);
INSERT INTO public.roster_version VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 2, 1, 'EDIT', '2026-12-26 11:34:07.195399+00', 6, 4, NULL, NULL);
INSERT INTO public.roster_version VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 3, 1, 'UPLOAD', '2026-12-26 11:34:07.670992+00', 6, 4, 954441851, NULL);
INSERT INTO public.roster_version VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 4, 1, 'RESTORE', '2026-12-26 11:34:08.256181+00', 6, 4, -1689993275, NULL);

INSERT INTO public.template VALUES ('9694d738-5c4d-46db-9dde-b24349583838', 'pd3', '{"trunk": [{"count": 1, "floor": 1, "position": "baixos"}, {"count": 1, "floor": 2, "position": "segons"}, {"count": 1, "floor": 3, "position": "enxaneta"}], "castell": "pd3", "nucleus": [{"count": 2, "position": "crosses"}], "heightRules": {"crossa": {"max": -3.0, "min": -12.0}, "tallest": null, "contrafort": null, "tallerThanFront": null}}');

INSERT INTO public.upload VALUES ('a139da24-c0ea-46b6-a585-667fac04eebd', '9694d738-5c4d-46db-9dde-b24349583838', 'colla.csv', '2026-12-26 11:34:02.531085+00', 'APPLIED', 1, 6, '[]', NULL, 1, true, NULL);
INSERT INTO public.upload VALUES ('0de36f8b-e2de-4d9b-84e2-4c38299a0e9b', '9694d738-5c4d-46db-9dde-b24349583838', 'colla.csv', '2026-12-26 11:34:07.670992+00', 'APPLIED', 3, 6, '[]', NULL, 2, true, NULL);
INSERT INTO public.upload VALUES ('7b7c823e-2c7c-4055-9154-972ab5259062', '9694d738-5c4d-46db-9dde-b24349583838', 'colla.csv', '2026-12-26 11:34:08.408698+00', 'REJECTED', NULL, NULL, '[{"line": 1, "fault": "PERSONAL_DATA", "arguments": []}]', NULL, 3, true, NULL);

SELECT pg_catalog.setval('public.upload_arrival', 3, true);

ALTER TABLE ONLY public.attendance
    ADD CONSTRAINT attendance_pkey PRIMARY KEY (gathering_id, person_id);

ALTER TABLE ONLY public.colla
    ADD CONSTRAINT colla_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.deleted_colla
    ADD CONSTRAINT deleted_colla_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.dictionary_entry
    ADD CONSTRAINT dictionary_entry_pkey PRIMARY KEY (colla_id, "position");

ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);

ALTER TABLE ONLY public.gathering
    ADD CONSTRAINT gathering_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.guest
    ADD CONSTRAINT guest_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.limited_token
    ADD CONSTRAINT limited_token_hash_key UNIQUE (hash);

ALTER TABLE ONLY public.limited_token
    ADD CONSTRAINT limited_token_pkey PRIMARY KEY (colla_id, subject);

ALTER TABLE ONLY public.lineup
    ADD CONSTRAINT lineup_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.person
    ADD CONSTRAINT person_pkey PRIMARY KEY (colla_id, base, name, version);

ALTER TABLE ONLY public.placement
    ADD CONSTRAINT placement_pkey PRIMARY KEY (lineup_id, slot);

ALTER TABLE ONLY public.queued_file
    ADD CONSTRAINT queued_file_pkey PRIMARY KEY (upload_id);

ALTER TABLE ONLY public.rate_window
    ADD CONSTRAINT rate_window_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.roster_version
    ADD CONSTRAINT roster_version_pkey PRIMARY KEY (colla_id, number);

ALTER TABLE ONLY public.stored_answer
    ADD CONSTRAINT stored_answer_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.template
    ADD CONSTRAINT template_pkey PRIMARY KEY (colla_id, name);

ALTER TABLE ONLY public.upload
    ADD CONSTRAINT upload_pkey PRIMARY KEY (id);

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);

CREATE INDEX gathering_colla_id_starts_at_idx ON public.gathering USING btree (colla_id, starts_at);

CREATE INDEX guest_gathering_id_idx ON public.guest USING btree (gathering_id);

CREATE INDEX lineup_gathering_id_idx ON public.lineup USING btree (gathering_id);

CREATE INDEX person_colla_id_version_idx ON public.person USING btree (colla_id, version) WHERE (id IS NULL);

CREATE INDEX roster_version_colla_id_expr_idx ON public.roster_version USING btree (colla_id, (((people)::bigint * (600 + (4 * positions_at_most)))));

CREATE INDEX roster_version_colla_id_fingerprint_number_idx ON public.roster_version USING btree (colla_id, fingerprint, number) WHERE (fingerprint IS NOT NULL);

CREATE INDEX roster_version_expired_at_idx ON public.roster_version USING btree (expired_at) WHERE (expired_at IS NOT NULL);

CREATE INDEX stored_answer_colla_id_idx ON public.stored_answer USING btree (colla_id);

CREATE INDEX stored_answer_expires_at_idx ON public.stored_answer USING btree (expires_at);

CREATE INDEX upload_arrival_idx ON public.upload USING btree (arrival) WHERE ((status <> 'QUEUED'::text) AND (NOT outcome_published));

CREATE INDEX upload_colla_id_uploaded_at_arrival_idx ON public.upload USING btree (colla_id, uploaded_at, arrival) WHERE (status = 'QUEUED'::text);

CREATE INDEX upload_colla_id_uploaded_at_idx ON public.upload USING btree (colla_id, uploaded_at);

CREATE TRIGGER announce_colla_change BEFORE DELETE OR UPDATE ON public.colla FOR EACH ROW EXECUTE FUNCTION public.announce_colla_change();

CREATE TRIGGER delete_people AFTER DELETE ON public.colla FOR EACH ROW EXECUTE FUNCTION public.delete_people();

CREATE TRIGGER drop_stale_dictionary AFTER UPDATE OF version ON public.colla FOR EACH ROW WHEN ((new.version <> new.dictionary_version)) EXECUTE FUNCTION public.drop_stale_dictionary();

CREATE TRIGGER forget_fingerprints AFTER INSERT ON public.roster_version FOR EACH ROW WHEN ((new.cause = 'ERASURE'::text)) EXECUTE FUNCTION public.forget_fingerprints();

ALTER TABLE ONLY public.attendance
    ADD CONSTRAINT attendance_gathering_id_fkey FOREIGN KEY (gathering_id) REFERENCES public.gathering(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.dictionary_entry
    ADD CONSTRAINT dictionary_entry_colla_id_fkey FOREIGN KEY (colla_id) REFERENCES public.colla(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.gathering
    ADD CONSTRAINT gathering_colla_id_fkey FOREIGN KEY (colla_id) REFERENCES public.colla(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.guest
    ADD CONSTRAINT guest_gathering_id_fkey FOREIGN KEY (gathering_id) REFERENCES public.gathering(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.limited_token
    ADD CONSTRAINT limited_token_colla_id_fkey FOREIGN KEY (colla_id) REFERENCES public.colla(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.lineup
    ADD CONSTRAINT lineup_gathering_id_fkey FOREIGN KEY (gathering_id) REFERENCES public.gathering(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.placement
    ADD CONSTRAINT placement_lineup_id_fkey FOREIGN KEY (lineup_id) REFERENCES public.lineup(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.queued_file
    ADD CONSTRAINT queued_file_upload_id_fkey FOREIGN KEY (upload_id) REFERENCES public.upload(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.roster_version
    ADD CONSTRAINT roster_version_colla_id_fkey FOREIGN KEY (colla_id) REFERENCES public.colla(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.stored_answer
    ADD CONSTRAINT stored_answer_colla_id_fkey FOREIGN KEY (colla_id) REFERENCES public.colla(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.template
    ADD CONSTRAINT template_colla_id_fkey FOREIGN KEY (colla_id) REFERENCES public.colla(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.upload
    ADD CONSTRAINT upload_colla_id_fkey FOREIGN KEY (colla_id) REFERENCES public.colla(id) ON DELETE CASCADE;

