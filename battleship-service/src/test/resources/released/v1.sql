-- A database of schema version 1, with sample data, as pg_dump --inserts wrote it. Never edit it.

CREATE TABLE public.board (
    id uuid NOT NULL,
    token_hash bytea NOT NULL,
    size integer NOT NULL,
    shots integer NOT NULL,
    shot_cells bytea NOT NULL,
    hit_cells bytea NOT NULL,
    CONSTRAINT board_shots_check CHECK ((shots >= 0)),
    CONSTRAINT board_size_check CHECK (((size >= 1) AND (size <= 100)))
)
WITH (fillfactor='70');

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

CREATE TABLE public.game (
    id uuid NOT NULL,
    size integer NOT NULL,
    fleet integer[] NOT NULL,
    touching boolean NOT NULL,
    shoot_again_on_hit boolean NOT NULL,
    turn_seconds integer,
    first_seat text NOT NULL,
    host_token_hash bytea NOT NULL,
    guest_token_hash bytea,
    invite_hash bytea,
    level text,
    salt text,
    commitment text,
    deadline bigint,
    rematch_id uuid,
    updated_at timestamp with time zone NOT NULL
)
WITH (fillfactor='70');

CREATE TABLE public.game_event (
    game_id uuid NOT NULL,
    number integer NOT NULL,
    type text NOT NULL,
    seat text,
    x integer,
    y integer,
    outcome text,
    ships text
);

CREATE UNLOGGED TABLE public.rate_window (
    id text NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    requests integer NOT NULL
);

CREATE TABLE public.ship (
    board_id uuid NOT NULL,
    number integer NOT NULL,
    x integer NOT NULL,
    y integer NOT NULL,
    length integer NOT NULL,
    orientation text NOT NULL
);

CREATE TABLE public.shot (
    board_id uuid NOT NULL,
    number integer NOT NULL,
    x integer NOT NULL,
    y integer NOT NULL,
    result text NOT NULL,
    repeated boolean NOT NULL
);

CREATE TABLE public.stored_answer (
    id text NOT NULL,
    request_hash bytea NOT NULL,
    sealed_body bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.uptime (
    only_row boolean DEFAULT true NOT NULL,
    millis bigint NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    CONSTRAINT uptime_only_row_check CHECK (only_row)
);

INSERT INTO public.board VALUES ('514bfe7e-9e79-48f8-9db5-9c17f3a3ffe5', '\x6ed00a650a43ffd189a4ae86c5097ce69d9a697d1a8daa9f9045a845a8365c62', 5, 2, '\x03', '\x02');

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'boards and games', 'SQL', 'db/migration/V1__boards_and_games.sql', -1284165589, 'battleship', '2026-12-25 05:54:20.432972', 49, true);

INSERT INTO public.game VALUES ('4529aa67-cf89-44d9-a130-f16ed8d6024e', 3, '{2,1}', true, false, 3600, 'GUEST', '\x5193cf4fdca930170fa2ec1132dad3524dffb81d6566dd4395c5087940e28c7f', '\x67be9f2e9bfd58912788f8554981674de9c6ed7a82f495ded10f25e0218a5580', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 05:54:25.048753+00');
INSERT INTO public.game VALUES ('8ded461b-7524-4af7-a6d9-6d3fd3d20f8a', 3, '{2,1}', true, false, 3600, 'HOST', '\x5193cf4fdca930170fa2ec1132dad3524dffb81d6566dd4395c5087940e28c7f', '\x67be9f2e9bfd58912788f8554981674de9c6ed7a82f495ded10f25e0218a5580', '\x6cf8faae67e5d18a4c5cb5729b1cd76636374f4d563c9c69378af5071380967c', NULL, NULL, NULL, NULL, '4529aa67-cf89-44d9-a130-f16ed8d6024e', '2026-12-25 05:54:24.999231+00');
INSERT INTO public.game VALUES ('3b152f67-f9b2-494b-8ec5-fe14341ce574', 3, '{2,1}', true, false, NULL, 'HOST', '\x3755cc3bc5dc843baef3dc96a264ebf698f6cb45e9b8a39d53319ba6ca1bdc80', NULL, NULL, 'HARD', 'CvKTKqZoJ8XQ-GPpfepvSiL-OZVUAOajeYNZYdotddY', '9ce9d349fdd1100e5e40e69bdec4d5a348feab4807ad090cde3bcc5217eb1c89', NULL, NULL, '2026-12-25 05:54:25.156286+00');

INSERT INTO public.game_event VALUES ('8ded461b-7524-4af7-a6d9-6d3fd3d20f8a', 1, 'JOINED', 'GUEST', NULL, NULL, NULL, NULL);
INSERT INTO public.game_event VALUES ('8ded461b-7524-4af7-a6d9-6d3fd3d20f8a', 2, 'PLACED', 'HOST', NULL, NULL, NULL, '0,0,2,vertical;2,2,1,horizontal');
INSERT INTO public.game_event VALUES ('8ded461b-7524-4af7-a6d9-6d3fd3d20f8a', 3, 'PLACED', 'GUEST', NULL, NULL, NULL, '0,0,2,vertical;2,2,1,horizontal');
INSERT INTO public.game_event VALUES ('8ded461b-7524-4af7-a6d9-6d3fd3d20f8a', 4, 'STARTED', 'HOST', NULL, NULL, NULL, NULL);
INSERT INTO public.game_event VALUES ('8ded461b-7524-4af7-a6d9-6d3fd3d20f8a', 5, 'FIRED', 'HOST', 2, 2, 'SUNK', '2,2,1,horizontal');
INSERT INTO public.game_event VALUES ('8ded461b-7524-4af7-a6d9-6d3fd3d20f8a', 6, 'FIRED', 'GUEST', 1, 1, 'WATER', NULL);
INSERT INTO public.game_event VALUES ('8ded461b-7524-4af7-a6d9-6d3fd3d20f8a', 7, 'FINISHED', 'HOST', NULL, NULL, 'RESIGNATION', NULL);
INSERT INTO public.game_event VALUES ('4529aa67-cf89-44d9-a130-f16ed8d6024e', 1, 'JOINED', 'GUEST', NULL, NULL, NULL, NULL);
INSERT INTO public.game_event VALUES ('3b152f67-f9b2-494b-8ec5-fe14341ce574', 1, 'JOINED', 'GUEST', NULL, NULL, NULL, NULL);
INSERT INTO public.game_event VALUES ('3b152f67-f9b2-494b-8ec5-fe14341ce574', 2, 'PLACED', 'GUEST', NULL, NULL, NULL, '0,1,2,vertical;1,1,1,horizontal');
INSERT INTO public.game_event VALUES ('3b152f67-f9b2-494b-8ec5-fe14341ce574', 3, 'PLACED', 'HOST', NULL, NULL, NULL, '0,0,2,vertical;2,2,1,horizontal');
INSERT INTO public.game_event VALUES ('3b152f67-f9b2-494b-8ec5-fe14341ce574', 4, 'STARTED', 'HOST', NULL, NULL, NULL, NULL);
INSERT INTO public.game_event VALUES ('3b152f67-f9b2-494b-8ec5-fe14341ce574', 5, 'FIRED', 'HOST', 1, 1, 'SUNK', '1,1,1,horizontal');
INSERT INTO public.game_event VALUES ('3b152f67-f9b2-494b-8ec5-fe14341ce574', 6, 'FIRED', 'GUEST', 1, 1, 'WATER', NULL);

INSERT INTO public.rate_window VALUES ('boards 127.0.0.1', '2026-12-25 05:55:23.509477+00', 1);
INSERT INTO public.rate_window VALUES ('games 127.0.0.1', '2026-12-25 05:55:24.407948+00', 2);

INSERT INTO public.ship VALUES ('514bfe7e-9e79-48f8-9db5-9c17f3a3ffe5', 0, 0, 0, 2, 'HORIZONTAL');

INSERT INTO public.shot VALUES ('514bfe7e-9e79-48f8-9db5-9c17f3a3ffe5', 1, 0, 0, 'WATER', false);
INSERT INTO public.shot VALUES ('514bfe7e-9e79-48f8-9db5-9c17f3a3ffe5', 2, 1, 0, 'HIT', false);

INSERT INTO public.stored_answer VALUES ('66785895a941581ac0c15b4167f9a91cd8b07588a4e299000ad2d4c0f453371d', '\xd6b04f158cce75f404ba06f63f764b93c570612cf68410203e2cbaf94e1e9ffd', '\x4a687aedc194c78d481203997169fb3fc98eeff74ff5bae06098a9329fc09f136bc7f697b236cdf520f317c9dacee8aa62a898153078ee6fd715ddd564672687daae5e56cf26e41914e07a7f2d9cacf6cf6ced4fe2013ac732', '2026-12-26 05:54:24.226443+00');

INSERT INTO public.uptime VALUES (true, 1621, '2026-12-25 05:54:25.006472+00');

ALTER TABLE ONLY public.board
    ADD CONSTRAINT board_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);

ALTER TABLE ONLY public.game_event
    ADD CONSTRAINT game_event_pkey PRIMARY KEY (game_id, number);

ALTER TABLE ONLY public.game
    ADD CONSTRAINT game_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.rate_window
    ADD CONSTRAINT rate_window_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.ship
    ADD CONSTRAINT ship_pkey PRIMARY KEY (board_id, number);

ALTER TABLE ONLY public.shot
    ADD CONSTRAINT shot_pkey PRIMARY KEY (board_id, number);

ALTER TABLE ONLY public.stored_answer
    ADD CONSTRAINT stored_answer_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (only_row);

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);

CREATE INDEX game_deadline_idx ON public.game USING btree (deadline) WHERE (deadline IS NOT NULL);

CREATE INDEX stored_answer_expires_at_idx ON public.stored_answer USING btree (expires_at);

ALTER TABLE ONLY public.game_event
    ADD CONSTRAINT game_event_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.ship
    ADD CONSTRAINT ship_board_id_fkey FOREIGN KEY (board_id) REFERENCES public.board(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.shot
    ADD CONSTRAINT shot_board_id_fkey FOREIGN KEY (board_id) REFERENCES public.board(id) ON DELETE CASCADE;

