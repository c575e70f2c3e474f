-- One column for whichever clock runs. Its new name makes a replica of an earlier release fail, where it would
-- otherwise take a placement deadline for the end of a turn.
alter table game rename column deadline to deadline_millis;
alter index game_deadline_idx rename to game_deadline_millis_idx;

-- A game that the first release started or ended may still have a placement deadline, which no longer counts.
update game
set deadline_millis = placement_deadline
where placement_deadline is not null
  and not exists (select from game_event where game_id = game.id and type in ('STARTED', 'FINISHED'));

alter table game
    drop column placement_deadline,
    alter column host_wins drop default,
    alter column guest_wins drop default,
    alter column hints drop default;
