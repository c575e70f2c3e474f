-- A database of schema version 1, with sample data, as pg_dump --inserts wrote it. Never edit it.

CREATE FUNCTION public.delete_people() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    delete from person where colla_id = old.id;
    return old;
end
$$;

CREATE TABLE public.colla (
    id uuid NOT NULL,
    name text NOT NULL,
    token_hash bytea NOT NULL,
    read_token_hash bytea NOT NULL,
    synonyms jsonb NOT NULL,
    version integer NOT NULL,
    changed_at timestamp with time zone,
    change_id uuid
);

CREATE TABLE public.deleted_colla (
    id uuid NOT NULL
);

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

CREATE TABLE public.person (
    colla_id uuid NOT NULL,
    base integer NOT NULL,
    version integer NOT NULL,
    removed boolean NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    positions text[] NOT NULL,
    height double precision
);

CREATE TABLE public.queued_file (
    upload_id uuid NOT NULL,
    content bytea NOT NULL,
    publish_at timestamp with time zone NOT NULL,
    publications integer DEFAULT 0 NOT NULL,
    queued_at timestamp with time zone DEFAULT now() NOT NULL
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
    positions_at_most integer NOT NULL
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

CREATE TABLE public.upload (
    id uuid NOT NULL,
    colla_id uuid NOT NULL,
    filename text,
    uploaded_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    version integer,
    people integer,
    problems jsonb NOT NULL,
    overrides jsonb
);

INSERT INTO public.colla VALUES ('ce184785-178d-41a6-96b7-01ef81a73901', 'Colla de mostra', '\xf75bd9ec826ef9a7fdc1e2c826db7c6ee910d7859961e72bb223cc87ad8bb601', '\xb0e4277a4c5ab2bcce18185a025dc2dfcc9a41fb424909f02471babaaf152821', '{"baixos": ["sota"]}', 3, '2026-12-25 05:54:35.695904+00', '1dfa3e3c-d56b-4897-a9a3-87beb57471c6');

INSERT INTO public.deleted_colla VALUES ('49596c16-b9b1-4f1b-81c6-01602167cf0a');

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'rosters', 'SQL', 'db/migration/V1__rosters.sql', -1960050398, 'castellers', '2026-12-25 05:54:30.351922', 71, true);

INSERT INTO public.person VALUES ('ce184785-178d-41a6-96b7-01ef81a73901', 1, 1, false, 'Gal·la', '{dosos,sota}', 121.5);
INSERT INTO public.person VALUES ('ce184785-178d-41a6-96b7-01ef81a73901', 1, 1, false, 'Àlex', '{pinya}', NULL);
INSERT INTO public.person VALUES ('ce184785-178d-41a6-96b7-01ef81a73901', 1, 1, false, 'Roc', '{baixos}', 150);
INSERT INTO public.person VALUES ('ce184785-178d-41a6-96b7-01ef81a73901', 1, 2, false, 'Iu', '{enxaneta}', NULL);
INSERT INTO public.person VALUES ('ce184785-178d-41a6-96b7-01ef81a73901', 1, 3, true, 'Roc', '{}', NULL);

INSERT INTO public.rate_window VALUES ('uploads ce184785-178d-41a6-96b7-01ef81a73901', '2026-12-25 05:55:34.053303+00', 2);
INSERT INTO public.rate_window VALUES ('colles 127.0.0.1', '2026-12-25 05:55:33.879441+00', 2);

INSERT INTO public.roster_version VALUES ('ce184785-178d-41a6-96b7-01ef81a73901', 1, 1, 'UPLOAD', '2026-12-25 05:54:34.066342+00', 3, 4);
INSERT INTO public.roster_version VALUES ('ce184785-178d-41a6-96b7-01ef81a73901', 2, 1, 'EDIT', '2026-12-25 05:54:35.638648+00', 4, 5);
INSERT INTO public.roster_version VALUES ('ce184785-178d-41a6-96b7-01ef81a73901', 3, 1, 'EDIT', '2026-12-25 05:54:35.695904+00', 3, 5);

INSERT INTO public.stored_answer VALUES ('415cc99a144f93e090317ad94106eb1dff666e055e660c6a60639cd0267bf957', 'ce184785-178d-41a6-96b7-01ef81a73901', '\xf0fa99ee9b4150cebdc6c144a7a3842fe1c5c9fc0b1b7c70a708a26460fd411b', '\x6a127ec868088071175d82dde1b529181285b30dceeaaa96b7cf2babcc6773796cba6f614c58c3bf7a39a435946a9e2143cc9401', '2026-12-26 05:54:35.633914+00');

INSERT INTO public.template VALUES ('ce184785-178d-41a6-96b7-01ef81a73901', 'prova', '{"trunk": [{"count": 1, "floor": 1, "position": "baixos"}], "castell": "prova", "nucleus": [{"count": 2, "position": "vents"}]}');

INSERT INTO public.upload VALUES ('3bd3a7c9-5dbd-4a39-9a1c-579f2b93c0c6', 'ce184785-178d-41a6-96b7-01ef81a73901', 'cens.csv', '2026-12-25 05:54:34.066342+00', 'APPLIED', 1, 3, '[{"line": 1, "fault": "IGNORED_COLUMNS", "arguments": ["DNI"]}, {"line": 2, "fault": "UNKNOWN_POSITION", "arguments": ["sota"]}]', NULL);
INSERT INTO public.upload VALUES ('ec82a6a6-a43d-4e19-a2b3-6b21d8e07bdc', 'ce184785-178d-41a6-96b7-01ef81a73901', 'cens.csv', '2026-12-25 05:54:35.55568+00', 'REJECTED', NULL, NULL, '[{"line": 1, "fault": "UNCLOSED_QUOTE", "arguments": []}]', NULL);

ALTER TABLE ONLY public.colla
    ADD CONSTRAINT colla_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.deleted_colla
    ADD CONSTRAINT deleted_colla_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);

ALTER TABLE ONLY public.person
    ADD CONSTRAINT person_pkey PRIMARY KEY (colla_id, base, name, version);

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

CREATE INDEX stored_answer_colla_id_idx ON public.stored_answer USING btree (colla_id);

CREATE INDEX stored_answer_expires_at_idx ON public.stored_answer USING btree (expires_at);

CREATE INDEX upload_colla_id_uploaded_at_idx ON public.upload USING btree (colla_id, uploaded_at);

CREATE TRIGGER delete_people AFTER DELETE ON public.colla FOR EACH ROW EXECUTE FUNCTION public.delete_people();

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

