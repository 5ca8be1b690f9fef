create table runner (
    id                 uuid primary key,
    name               text not null,
    confined           boolean not null,
    live_host          text not null,
    live_port          integer not null,
    live_key           text not null,
    millicores         integer not null,
    memory_bytes       bigint not null,
    matches            integer not null,
    spare_millicores   integer not null,
    spare_memory_bytes bigint not null,
    spare_matches      integer not null,
    load               double precision not null,
    -- The runner's own wish, an administrator's, and its farewell.
    draining           boolean not null,
    drained            boolean not null default false,
    departed           boolean not null default false,
    started_at         timestamptz not null default now(),
    seen_at            timestamptz not null,
    lease_ends_at      timestamptz not null
);

create sequence fencing_token;

-- A running match's row changes many times a second. No index holds a column that changes so often, and pages keep
-- room, so PostgreSQL updates it in place.
create table match (
    id                   uuid primary key,
    owner_id             uuid not null references account on delete cascade,
    experience_id        uuid not null references experience on delete cascade,
    version_id           uuid not null references experience_version on delete cascade,
    idempotency_key      text,
    request              text not null,
    map                  text,
    seed                 bigint not null,
    idle_players         boolean not null,
    qualifying           boolean not null,
    max_seconds          integer not null,
    bucket_millis        integer not null,
    allowance_percent    integer not null,
    memory_bytes         bigint not null,
    reserved_millicores  integer not null,
    reserved_bytes       bigint not null,

    -- What people want of it.
    controls_revision    bigint not null default 1,
    granted              boolean not null,
    simulated_players    integer not null,
    sampling_requests    integer not null default 0,
    disable_request      text,
    stop_request         text,

    state                text not null default 'queued'
                         check (state in ('queued', 'running', 'sleeping', 'ended', 'lost')),
    runner_id            uuid,
    fence                bigint,
    -- When the platform finishes it without the runner's word.
    overdue_at           timestamptz not null,
    reason               text,
    summary              text,

    -- What its runner last said.
    tick                 bigint not null default 0,
    tick_rate            integer not null,
    players              integer not null default 0,
    throttled_reason     text,
    disabled_for         text,
    disabled_reason      text,
    winner               text,
    scores               text not null default '{}',
    strained             boolean not null default false,
    recent_script_micros bigint[] not null default '{}',
    lateness_micros      bigint[] not null default '{0,0,0}',

    -- How much of each of its streams is stored.
    last_log_seq         bigint not null default 0,
    log_bytes            bigint not null default 0,
    log_over_quota       boolean not null default false,
    last_health_second   integer not null default -1,
    error_revision       bigint not null default 0,
    last_write_seq       bigint not null default -1,
    recording_chunks     integer not null default 0,
    recording_bytes      bigint not null default 0,
    recording_truncated  boolean not null default false,
    profile_revision     integer not null default 0,

    created_at           timestamptz not null default now(),
    started_at           timestamptz,
    ended_at             timestamptz,
    -- When it was lost, or its script disabled.
    incident_at          timestamptz
) with (fillfactor = 70);
create index on match (owner_id, id);
create index on match (experience_id, id);
create index on match (version_id);
create index on match (state, id);
create index on match (owner_id) where state in ('queued', 'running', 'sleeping');
create index on match (runner_id) where state in ('running', 'sleeping');
create index on match (ended_at) where ended_at is not null;
create index on match (incident_at) where incident_at is not null;
create unique index on match (owner_id, idempotency_key) where idempotency_key is not null;

create table match_ticket (
    hash        bytea primary key,
    match_id    uuid not null references match on delete cascade,
    -- Both are null in an invitation.
    user_id     text,
    player_name text,
    expires_at  timestamptz not null
);
create index on match_ticket (match_id);
