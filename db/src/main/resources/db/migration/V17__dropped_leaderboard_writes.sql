alter table match add column leaderboard_writes_dropped bigint not null default 0;
