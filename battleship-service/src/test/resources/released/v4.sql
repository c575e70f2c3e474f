-- A database of schema version 4, with sample data, as pg_dump --inserts wrote it. Never edit it.

CREATE TABLE public.board (
    id uuid NOT NULL,
    token_hash bytea NOT NULL,
    size integer NOT NULL,
    shots integer NOT NULL,
    shot_cells bytea NOT NULL,
    hit_cells bytea NOT NULL,
    idle_since timestamp with time zone DEFAULT now() NOT NULL,
    idle_at_shots integer DEFAULT 0 NOT NULL,
    CONSTRAINT board_shots_check CHECK ((shots >= 0)),
    CONSTRAINT board_size_check CHECK (((size >= 1) AND (size <= 100)))
)
WITH (fillfactor='70');

CREATE TABLE public.contest (
    id uuid NOT NULL,
    name text NOT NULL,
    size integer NOT NULL,
    fleet integer[] NOT NULL,
    touching boolean NOT NULL,
    fleets integer NOT NULL,
    minutes integer NOT NULL,
    code text NOT NULL,
    organiser_token_hash bytea NOT NULL,
    watch_token_hash bytea NOT NULL,
    status text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone
);

CREATE TABLE public.contest_entry (
    id uuid NOT NULL,
    contest_id uuid NOT NULL,
    name text NOT NULL,
    token_hash bytea,
    level text,
    practice_fleets text,
    first_board integer NOT NULL,
    fleet_order integer[] NOT NULL,
    symmetries integer[] NOT NULL,
    shots bytea NOT NULL,
    shots_to_sink integer[] NOT NULL,
    boards_left integer NOT NULL,
    faults integer NOT NULL,
    last_fault text,
    changed_at timestamp with time zone NOT NULL,
    claimed_until timestamp with time zone NOT NULL,
    CONSTRAINT contest_entry_check CHECK (((token_hash IS NULL) <> (level IS NULL)))
);
ALTER TABLE ONLY public.contest_entry ALTER COLUMN shots SET STORAGE EXTERNAL;

CREATE TABLE public.contest_fleets (
    contest_id uuid NOT NULL,
    fleets text NOT NULL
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
    updated_at timestamp with time zone NOT NULL,
    host_nickname text,
    guest_nickname text,
    host_wins integer DEFAULT 0 NOT NULL,
    guest_wins integer DEFAULT 0 NOT NULL,
    hints boolean DEFAULT true NOT NULL,
    placement_seconds integer,
    placement_deadline bigint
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

INSERT INTO public.board VALUES ('d89d0594-7d9d-482e-ac33-a22950515833', '\x60907406264346fe28d4ec001373d0a218880d48795ca70bae6a574a0ca79ab8', 5, 1, '\x20', '\x20', '2026-12-26 11:33:52.830947+00', 0);

INSERT INTO public.contest VALUES ('c521e576-e5f2-4a5f-8115-d2b25002c42d', 'Acabat', 4, '{3,2}', true, 2, 10, 'BCGBF6DS', '\x138f37b0a465fe2ff4d1fb34f1a7fea44512b81b9db69bdbffe3bc5d4eaf1b33', '\x7f1fd5325a61f902088a2da8444078ed2f311d35eab8b5daa189507dda6bbb94', 'FINISHED', '2026-12-26 11:33:55.197886+00', '2026-12-26 11:43:55.50481+00');
INSERT INTO public.contest VALUES ('cbf59900-5c00-46e6-a170-9b0d62d39988', 'En marxa', 4, '{3,2}', true, 2, 10, 'M7T63WEU', '\xd4f2759e1363826b04ebb10c733606ec8178c9e1ad3282bef69f5a56ef4ec7b9', '\x89e18c6243a30a7c7fd16434474546ac1bdb279ee01d99e15915faac64ec560a', 'RUNNING', '2026-12-26 11:33:58.744516+00', '2126-12-26 11:43:58.88832+00');

INSERT INTO public.contest_entry VALUES ('3a1ec557-ba17-494f-96eb-b008f19ccb94', 'c521e576-e5f2-4a5f-8115-d2b25002c42d', 'Ada', '\x13c81df6bca52bd4a15fb41d7601891d4b86d9ccadd89ad52daeae69268eb1ca', NULL, NULL, 1, '{0,1}', '{0,1}', '\x0010ffff0000000100020003000400050006000700080009000a000b000c000d000e000f0000000100020003000400050006000700080009000a000b000c000d000e', '{16,15}', 0, 1, 'OFF_BOARD', '2026-12-26 11:33:57.81214+00', '2026-12-26 11:33:55.242647+00');
INSERT INTO public.contest_entry VALUES ('ac9d05d9-c9ba-4164-a09d-3fa4485eab0e', 'c521e576-e5f2-4a5f-8115-d2b25002c42d', 'easy', NULL, 'EASY', NULL, 1, '{0,1}', '{7,3}', '\x0008000d000a000600040005000e0009000b000b00000009000d00060005000a0001000200070003000b', '{8,11}', 0, 0, NULL, '2026-12-26 11:33:57.81214+00', '2026-12-26 11:33:56.504702+00');
INSERT INTO public.contest_entry VALUES ('8309302f-8318-449c-abee-5edcd177f51c', 'c521e576-e5f2-4a5f-8115-d2b25002c42d', 'hard', NULL, 'HARD', NULL, 1, '{0,1}', '{5,7}', '\x000a00010004000b000e0009000600050007000d0008000a00080004000c00000006000b000e000f000a000d', '{10,10}', 0, 0, NULL, '2026-12-26 11:33:57.81214+00', '2026-12-26 11:33:56.256917+00');
INSERT INTO public.contest_entry VALUES ('fb7e250d-7ccb-404d-80ae-b60612171d36', 'c521e576-e5f2-4a5f-8115-d2b25002c42d', 'normal', NULL, 'NORMAL', NULL, 1, '{1,0}', '{5,2}', '\x000d0009000200010005000c000f0008000000030007000b000d000e000900040001000a00060009000200050008000d', '{9,13}', 0, 0, NULL, '2026-12-26 11:33:57.81214+00', '2026-12-26 11:33:56.637792+00');
INSERT INTO public.contest_entry VALUES ('95289111-c81b-483c-a479-0c78bbff0de3', 'cbf59900-5c00-46e6-a170-9b0d62d39988', 'normal', NULL, 'NORMAL', NULL, 1, '{0,1}', '{4,1}', '\x000b0007000d0006000b000c00050001000000090008000a00070003000000010002000400050008', '{11,7}', 0, 0, NULL, '2026-12-26 11:33:59.220415+00', '2026-12-26 11:33:59.220415+00');
INSERT INTO public.contest_entry VALUES ('ca7876e0-e6b8-4093-979d-9097b8dec123', 'cbf59900-5c00-46e6-a170-9b0d62d39988', 'easy', NULL, 'EASY', NULL, 1, '{1,0}', '{7,1}', '\x000b000e000d000f000600050002000a00010000000300070009000f000b0004000e00060007000900010005', '{9,11}', 0, 0, NULL, '2026-12-26 11:33:59.544374+00', '2026-12-26 11:33:59.544374+00');
INSERT INTO public.contest_entry VALUES ('2df39269-aad7-4f3f-88ac-b4ae4574631d', 'cbf59900-5c00-46e6-a170-9b0d62d39988', 'hard', NULL, 'HARD', NULL, 1, '{0,1}', '{6,7}', '\x0009000f00080005000200010006000b0009000a000a0004000100020003000e0009000b000c00060007', '{9,10}', 0, 0, NULL, '2026-12-26 11:33:59.760336+00', '2026-12-26 11:33:59.760336+00');
INSERT INTO public.contest_entry VALUES ('7c1290ba-2a6c-4509-8aed-e59158a5409f', 'cbf59900-5c00-46e6-a170-9b0d62d39988', 'Ada', '\x395ec6ae01db340aeaf3a486e839eba53309bf4e7e9958ca37d15d38dddc937b', NULL, NULL, 1, '{1,0}', '{6,2}', '\x0003ffff00000001000200000001', '{0,0}', 2, 1, 'OFF_BOARD', '2026-12-26 11:33:59.807749+00', '2026-12-26 11:33:58.809555+00');

INSERT INTO public.contest_fleets VALUES ('c521e576-e5f2-4a5f-8115-d2b25002c42d', '1,0,2,vertical;2,1,3,vertical
0,1,2,vertical;1,3,3,horizontal');
INSERT INTO public.contest_fleets VALUES ('cbf59900-5c00-46e6-a170-9b0d62d39988', '0,1,2,horizontal;2,0,3,vertical
2,0,2,vertical;3,0,3,vertical');

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'boards and games', 'SQL', 'db/migration/V1__boards_and_games.sql', -1284165589, 'battleship', '2026-12-26 11:33:41.511961', 100, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'nicknames scores and placement clock', 'SQL', 'db/migration/V2__nicknames_scores_and_placement_clock.sql', 2060350581, 'battleship', '2026-12-26 11:33:41.883759', 24, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'contests', 'SQL', 'db/migration/V3__contests.sql', 359598785, 'battleship', '2026-12-26 11:33:41.967612', 68, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'board retention', 'SQL', 'db/migration/V4__board_retention.sql', 1960802756, 'battleship', '2026-12-26 11:33:42.087658', 37, true);

INSERT INTO public.game VALUES ('cd0b222f-10d8-4198-a1ed-2b10d2b9715e', 5, '{3,2,2}', true, false, NULL, 'GUEST', '\x1f128ff8d47c6389e72160ebaa446ffe5028e2f404945d2b01fbe1440f7de61b', '\xfca9cbcea9656eb330534c6f39d65d5bb56e586d8a7246cb133228a1aa281ce8', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-26 11:33:54.841921+00', 'Gal·la', 'Òscar 🌊', 1, 0, true, NULL, NULL);
INSERT INTO public.game VALUES ('9d821447-5948-4db3-9723-61fe8f23bc24', 5, '{3,2,2}', true, false, NULL, 'HOST', '\x1f128ff8d47c6389e72160ebaa446ffe5028e2f404945d2b01fbe1440f7de61b', '\xfca9cbcea9656eb330534c6f39d65d5bb56e586d8a7246cb133228a1aa281ce8', '\x2423b19050164efc71511c62f43a245dc9577e4eaef0c35064501e64a644949a', NULL, NULL, NULL, NULL, 'cd0b222f-10d8-4198-a1ed-2b10d2b9715e', '2026-12-26 11:33:54.712051+00', 'Gal·la', 'Òscar 🌊', 0, 0, true, NULL, NULL);
INSERT INTO public.game VALUES ('75bacf49-7c00-4f66-a06c-a29cd92b8e09', 5, '{3,2,2}', true, false, NULL, 'HOST', '\x382b6cfc2db2050b5a02583ca34f888c91e447c7fad667312e0272b0a0baaf2b', NULL, '\x1c56c6d6b9e0cacdb3d76c7d93ec9e4530bcf588206862241ed52859b09a5cb1', NULL, NULL, NULL, NULL, NULL, '2026-12-26 11:33:54.934022+00', 'Iu', NULL, 0, 0, false, 600, NULL);
INSERT INTO public.game VALUES ('2acc4f08-f3de-4337-93ec-3c5c87d9fd04', 5, '{3,2,2}', true, false, NULL, 'HOST', '\x61ff8d2f23a8943583f6983745f332124740de658e6800338410248d47c6a543', NULL, NULL, 'NORMAL', 'tRSlpjOYkLbc2HrHFbWzZmWR86Bm9PQ2A7m2ehfUzi4', '1d7822e67cb8d752449750721492125f9e6cc1983f142b413562e034725acca4', NULL, NULL, '2026-12-26 11:33:55.120363+00', NULL, NULL, 0, 0, true, NULL, NULL);

INSERT INTO public.game_event VALUES ('9d821447-5948-4db3-9723-61fe8f23bc24', 1, 'JOINED', 'GUEST', NULL, NULL, NULL, NULL);
INSERT INTO public.game_event VALUES ('9d821447-5948-4db3-9723-61fe8f23bc24', 2, 'PLACED', 'HOST', NULL, NULL, NULL, '0,1,3,vertical;1,0,2,vertical;2,1,2,vertical');
INSERT INTO public.game_event VALUES ('9d821447-5948-4db3-9723-61fe8f23bc24', 3, 'PLACED', 'GUEST', NULL, NULL, NULL, '0,2,2,vertical;1,2,2,horizontal;4,0,3,vertical');
INSERT INTO public.game_event VALUES ('9d821447-5948-4db3-9723-61fe8f23bc24', 4, 'STARTED', 'HOST', NULL, NULL, NULL, NULL);
INSERT INTO public.game_event VALUES ('9d821447-5948-4db3-9723-61fe8f23bc24', 5, 'FIRED', 'HOST', 2, 2, 'HIT', NULL);
INSERT INTO public.game_event VALUES ('9d821447-5948-4db3-9723-61fe8f23bc24', 6, 'FINISHED', 'HOST', NULL, NULL, 'RESIGNATION', NULL);
INSERT INTO public.game_event VALUES ('cd0b222f-10d8-4198-a1ed-2b10d2b9715e', 1, 'JOINED', 'GUEST', NULL, NULL, NULL, NULL);
INSERT INTO public.game_event VALUES ('2acc4f08-f3de-4337-93ec-3c5c87d9fd04', 1, 'JOINED', 'GUEST', NULL, NULL, NULL, NULL);
INSERT INTO public.game_event VALUES ('2acc4f08-f3de-4337-93ec-3c5c87d9fd04', 2, 'PLACED', 'GUEST', NULL, NULL, NULL, '2,2,3,vertical;3,0,2,vertical;3,2,2,horizontal');
INSERT INTO public.game_event VALUES ('2acc4f08-f3de-4337-93ec-3c5c87d9fd04', 3, 'FINISHED', NULL, NULL, NULL, 'RESIGNATION', NULL);

INSERT INTO public.rate_window VALUES ('boards 127.0.0.1', '2026-12-26 11:34:52.830947+00', 1);
INSERT INTO public.rate_window VALUES ('games 127.0.0.1', '2026-12-26 11:34:53.890875+00', 4);
INSERT INTO public.rate_window VALUES ('contests 127.0.0.1', '2026-12-26 11:34:55.194434+00', 2);
INSERT INTO public.rate_window VALUES ('entries 127.0.0.1', '2026-12-26 11:34:55.237524+00', 2);

INSERT INTO public.ship VALUES ('d89d0594-7d9d-482e-ac33-a22950515833', 0, 0, 0, 2, 'VERTICAL');

INSERT INTO public.shot VALUES ('d89d0594-7d9d-482e-ac33-a22950515833', 1, 0, 1, 'HIT', false);

INSERT INTO public.uptime VALUES (true, 55321, '2026-12-26 11:34:44.007278+00');

ALTER TABLE ONLY public.board
    ADD CONSTRAINT board_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.contest
    ADD CONSTRAINT contest_code_key UNIQUE (code);

ALTER TABLE ONLY public.contest_entry
    ADD CONSTRAINT contest_entry_contest_id_name_key UNIQUE (contest_id, name);

ALTER TABLE ONLY public.contest_entry
    ADD CONSTRAINT contest_entry_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.contest_fleets
    ADD CONSTRAINT contest_fleets_pkey PRIMARY KEY (contest_id);

ALTER TABLE ONLY public.contest
    ADD CONSTRAINT contest_pkey PRIMARY KEY (id);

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

CREATE INDEX contest_entry_changed_at_idx ON public.contest_entry USING btree (changed_at);

CREATE INDEX contest_entry_claimed_until_idx ON public.contest_entry USING btree (claimed_until) WHERE ((level IS NOT NULL) AND (boards_left > 0));

CREATE INDEX contest_status_idx ON public.contest USING btree (status);

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);

CREATE INDEX game_deadline_idx ON public.game USING btree (deadline) WHERE (deadline IS NOT NULL);

CREATE INDEX game_placement_deadline_idx ON public.game USING btree (placement_deadline) WHERE (placement_deadline IS NOT NULL);

CREATE INDEX stored_answer_expires_at_idx ON public.stored_answer USING btree (expires_at);

ALTER TABLE ONLY public.contest_entry
    ADD CONSTRAINT contest_entry_contest_id_fkey FOREIGN KEY (contest_id) REFERENCES public.contest(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.contest_fleets
    ADD CONSTRAINT contest_fleets_contest_id_fkey FOREIGN KEY (contest_id) REFERENCES public.contest(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.game_event
    ADD CONSTRAINT game_event_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.ship
    ADD CONSTRAINT ship_board_id_fkey FOREIGN KEY (board_id) REFERENCES public.board(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.shot
    ADD CONSTRAINT shot_board_id_fkey FOREIGN KEY (board_id) REFERENCES public.board(id) ON DELETE CASCADE;

