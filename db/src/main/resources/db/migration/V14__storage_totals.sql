-- An account's storage is read for every match start and many reports, so no part of it may be a sum over history.

alter table experience add column version_bytes bigint not null default 0;
update experience e set version_bytes = (select coalesce(sum(size_bytes), 0) from experience_version where experience_id = e.id);

alter table leaderboard_field add column players bigint not null default 0;
update leaderboard_field f set players = (
    select count(*) from leaderboard_value v where (v.experience_id, v.field) = (f.experience_id, f.field));

alter table match add column health_bytes bigint not null default 0;
update match m set health_bytes = (select 200 * count(*) from health_second where match_id = m.id);
alter table match add column stored_bytes bigint not null
    generated always as (log_bytes + recording_bytes + health_bytes) stored;

-- An owner's entries add up to what their finished matches hold. Entries are added, and merged in the background, where
-- one total for each owner would have reports and deletions wait for each other's locks.
create table match_storage_entry (
    owner_id uuid not null,
    bytes    bigint not null
);
create index on match_storage_entry (owner_id);
insert into match_storage_entry select owner_id, sum(stored_bytes) from match where ended_at is not null group by owner_id;

create function enter_match_storage() returns trigger language plpgsql as $$
begin
    insert into match_storage_entry values (old.owner_id,
        case when new.ended_at is null then 0 else new.stored_bytes end
        - case when old.ended_at is null then 0 else old.stored_bytes end);
    return null;
end $$;
create trigger finished_storage after update on match for each row
    when (new.ended_at is not null) execute function enter_match_storage();
create trigger deleted_storage after delete on match for each row
    when (old.ended_at is not null) execute function enter_match_storage();
