create table leaderboard_field (
    experience_id uuid not null references experience on delete cascade,
    field         text not null,
    primary key (experience_id, field)
);

create table leaderboard_value (
    experience_id uuid not null,
    field         text not null,
    user_id       text not null,
    player_name   text not null,
    value         double precision not null,
    primary key (experience_id, user_id, field),
    foreign key (experience_id, field) references leaderboard_field on delete cascade
);
create index on leaderboard_value (experience_id, field, value desc);
