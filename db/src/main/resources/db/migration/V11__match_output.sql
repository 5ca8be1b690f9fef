-- No foreign key: it would cost a look-up for each line stored, and make deleting an experience wait for millions of
-- rows. A deleted match leaves its id in abandoned_log, and its lines go in the background.
create table log_line (
    match_id uuid not null,
    seq      bigint not null,
    tick     bigint not null,
    stage    text not null,
    level    text not null,
    source   text not null,
    message  text not null,
    -- One frame a line.
    stack    text not null,
    primary key (match_id, seq)
);
create index on log_line (match_id, seq) where level in ('warn', 'error');

create table abandoned_log (match_id uuid primary key);

create function abandon_log() returns trigger language plpgsql as $$
begin
    insert into abandoned_log values (old.id);
    return null;
end $$;
create trigger abandon_log after delete on match for each row when (old.last_log_seq > 0) execute function abandon_log();

create table error_group (
    match_id   uuid not null references match on delete cascade,
    id         integer not null,
    -- Rises with each change to any group of the match, so a stream can ask for what changed.
    revision   bigint not null,
    level      text not null,
    message    text not null,
    stack      text not null,
    count      bigint not null,
    first_tick bigint not null,
    last_tick  bigint not null,
    primary key (match_id, id)
);

create table health_second (
    match_id         uuid not null references match on delete cascade,
    second           integer not null,
    tick             bigint not null,
    ticks            integer not null,
    tick_rate        integer not null,
    lateness_p50     bigint not null,
    lateness_p99     bigint not null,
    lateness_max     bigint not null,
    script_p50       bigint not null,
    script_p99       bigint not null,
    script_max       bigint not null,
    allowance_micros integer not null,
    bucket_millis    integer not null,
    memory_bytes     bigint not null,
    players          integer not null,
    verdict          text not null,
    primary key (match_id, second)
);

create table recording_chunk (
    match_id uuid not null references match on delete cascade,
    index    integer not null,
    bytes    bytea not null,
    primary key (match_id, index)
);

create table match_profile (
    match_id uuid primary key references match on delete cascade,
    document text not null
);
