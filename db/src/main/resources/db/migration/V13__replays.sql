-- A replay is a match that plays a finished one's recording, so it is placed, leased and counted like any other.
alter table match add column replay_of uuid references match on delete cascade;
create index on match (replay_of) where replay_of is not null;
