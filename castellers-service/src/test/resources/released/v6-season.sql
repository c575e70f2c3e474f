-- A season of one colla in schema version 6, as pg_dump --inserts wrote it. Never edit it.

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

INSERT INTO public.colla VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 'Colla de prova', '\x0c74a9ab2a3f1804763a5ad4a32ec70d31dccbc2156ffc8847526900462e4153', '\xbbbe4abf49ed077b936f679f5cc8687cb80f7347e0c2b9e4a4c024327f053d50', '{}', 6, '2026-12-30 06:02:25.031094+00', 'aab31182-8ffe-4985-8484-aabb9d0db358', 6, '2026-12-30 06:02:21.844882+00');

INSERT INTO public.dictionary_entry VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 'enxaneta', '{"Marc Soler"}');
INSERT INTO public.dictionary_entry VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 'pinya', '{Núria}');
INSERT INTO public.dictionary_entry VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 'vents', '{"Marc Puig"}');
INSERT INTO public.dictionary_entry VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 'baixos', '{Xino}');
INSERT INTO public.dictionary_entry VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 'segons', '{Eveta}');
INSERT INTO public.dictionary_entry VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 'crosses', '{Biel}');

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'rosters', 'SQL', 'db/migration/V1__rosters.sql', -1960050398, 'castellers', '2026-12-30 06:02:18.806119', 32, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'stored dictionary', 'SQL', 'db/migration/V2__stored_dictionary.sql', 1655728241, 'castellers', '2026-12-30 06:02:18.910453', 6, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'identity and outcomes', 'SQL', 'db/migration/V3__identity_and_outcomes.sql', 1613833689, 'castellers', '2026-12-30 06:02:18.951602', 15, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'gatherings', 'SQL', 'db/migration/V4__gatherings.sql', -272035021, 'castellers', '2026-12-30 06:02:18.983629', 23, true);
INSERT INTO public.flyway_schema_history VALUES (5, '5', 'shared rosters and retention', 'SQL', 'db/migration/V5__shared_rosters_and_retention.sql', 1975920590, 'castellers', '2026-12-30 06:02:19.023776', 8, true);
INSERT INTO public.flyway_schema_history VALUES (6, '6', 'traces', 'SQL', 'db/migration/V6__traces.sql', -1446500628, 'castellers', '2026-12-30 06:02:19.055255', 1, true);

INSERT INTO public.limited_token VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', '1f855b61-515f-4ff3-866c-2aca4dcd5d5f', 'MEMBER', '\x8ec41fe202822a818fe11daab70b35197ccb00984642798d0c5b63f32255ea69');
INSERT INTO public.limited_token VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 'a9e728f1-2bce-483b-b663-8aa8d9c99a24', 'MEMBER', '\x82d612df4381f0ca841e9a07bfe83b755e0defef96a7a419bcf7e746dec2556e');
INSERT INTO public.limited_token VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', '75826bc8-6e2a-437f-8fbf-1ab97476960c', 'MEMBER', '\x6e35a375acfcf5bfd9ab5f2dd7035b5e02af0de26078bd81a713ec72a7bc005b');
INSERT INTO public.limited_token VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', '84a36609-a976-4524-9a03-29a02868c522', 'MEMBER', '\x34b9543a4b894d691d0c87a2de101e6697bb2b7ff26fb202cef755570493d3f1');

INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 1, 1, false, 'Xino', '{baixos}', NULL, 'a9e728f1-2bce-483b-b663-8aa8d9c99a24', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 1, 1, false, 'Marc Puig', '{vents}', NULL, '75826bc8-6e2a-437f-8fbf-1ab97476960c', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 1, 1, false, 'Marc Soler', '{enxaneta}', NULL, '49276b05-b361-459f-8983-36340dcd97fd', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 1, 1, false, 'Eva Mas', '{segons}', NULL, '84a36609-a976-4524-9a03-29a02868c522', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 1, 1, false, 'Iu Roca', '{dosos}', NULL, 'a34fde5f-3de8-4eb3-bb9f-733beed6a7a0', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 1, 1, false, 'Nuria', '{pinya}', NULL, '92a365af-ddfe-4ac7-9cfc-dfe4af668052', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 1, 1, false, 'Ona Font', '{pinya}', NULL, '1f855b61-515f-4ff3-866c-2aca4dcd5d5f', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 2, 2, false, 'Xino', '{baixos}', NULL, 'a9e728f1-2bce-483b-b663-8aa8d9c99a24', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 2, 2, false, 'Marc Puig', '{vents}', NULL, '75826bc8-6e2a-437f-8fbf-1ab97476960c', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 2, 2, false, 'Marc Soler', '{enxaneta}', NULL, '49276b05-b361-459f-8983-36340dcd97fd', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 2, 2, false, 'Eva Mas', '{segons}', NULL, '84a36609-a976-4524-9a03-29a02868c522', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 2, 2, false, 'Iu Roca', '{dosos}', NULL, 'a34fde5f-3de8-4eb3-bb9f-733beed6a7a0', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 2, 2, false, 'Núria', '{pinya}', NULL, 'fb6214e7-ed49-4b4c-b45d-43e31541a86f', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 2, 3, false, 'Xino', '{baixos}', 150, 'a9e728f1-2bce-483b-b663-8aa8d9c99a24', NULL, true);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 2, 4, true, 'Eva Mas', '{}', NULL, '84a36609-a976-4524-9a03-29a02868c522', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 2, 4, false, 'Eveta', '{segons}', NULL, '84a36609-a976-4524-9a03-29a02868c522', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 2, 5, true, 'Iu Roca', '{}', NULL, 'a34fde5f-3de8-4eb3-bb9f-733beed6a7a0', NULL, false);
INSERT INTO public.person VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 2, 6, false, 'Biel', '{crosses}', NULL, 'cfdfafb9-6c16-41f8-843a-d2023f469267', NULL, false);

INSERT INTO public.rate_window VALUES ('colles 127.0.0.1', '2026-12-30 06:03:21.844882+00', 1);
INSERT INTO public.rate_window VALUES ('uploads 3f7e9c92-278f-4bec-ac6e-48e00f3b7118', '2026-12-30 06:03:22.113879+00', 2);

INSERT INTO public.roster_version VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 1, 1, 'UPLOAD', '2026-12-30 06:02:22.129589+00', 7, 6, -824631046, NULL);
INSERT INTO public.roster_version VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 2, 2, 'UPLOAD', '2026-12-30 06:02:24.678283+00', 6, 6, 1866836897, NULL);
INSERT INTO public.roster_version VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 3, 2, 'EDIT', '2026-12-30 06:02:24.855859+00', 6, 6, NULL, NULL);
INSERT INTO public.roster_version VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 4, 2, 'EDIT', '2026-12-30 06:02:24.934677+00', 6, 6, NULL, NULL);
INSERT INTO public.roster_version VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 5, 2, 'EDIT', '2026-12-30 06:02:24.980455+00', 5, 5, NULL, NULL);
INSERT INTO public.roster_version VALUES ('3f7e9c92-278f-4bec-ac6e-48e00f3b7118', 6, 2, 'EDIT', '2026-12-30 06:02:25.031094+00', 6, 6, NULL, NULL);

INSERT INTO public.upload VALUES ('22d53e8b-841e-4a7d-a5a4-8bf7db338bc7', '3f7e9c92-278f-4bec-ac6e-48e00f3b7118', NULL, '2026-12-30 06:02:22.129589+00', 'APPLIED', 1, 7, '[{"line": 3, "fault": "NAMESAKE_RENAMED", "arguments": ["Marc", "Marc Puig"]}, {"line": 4, "fault": "NAMESAKE_RENAMED", "arguments": ["Marc", "Marc Soler"]}]', NULL, 1, true, NULL);
INSERT INTO public.upload VALUES ('24514784-ab51-4840-8deb-bc69fd6c3bbe', '3f7e9c92-278f-4bec-ac6e-48e00f3b7118', NULL, '2026-12-30 06:02:24.678283+00', 'APPLIED', 2, 6, '[{"line": 3, "fault": "NAMESAKE_RENAMED", "arguments": ["Marc", "Marc Puig"]}, {"line": 4, "fault": "NAMESAKE_RENAMED", "arguments": ["Marc", "Marc Soler"]}]', NULL, 2, true, NULL);

SELECT pg_catalog.setval('public.upload_arrival', 2, true);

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

