-- When the clean-up first saw the board with this many shots. Boards from before this migration count as created now.
alter table board
    add idle_since    timestamptz not null default now(),
    add idle_at_shots integer     not null default 0;
