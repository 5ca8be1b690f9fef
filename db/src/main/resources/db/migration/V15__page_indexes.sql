-- A page of versions, and the best of a leaderboard however many are tied, are read in the order of an index.
create index on experience_version (experience_id, id);

drop index leaderboard_value_experience_id_field_value_idx;
create index on leaderboard_value (experience_id, field, value desc, user_id collate "C");
