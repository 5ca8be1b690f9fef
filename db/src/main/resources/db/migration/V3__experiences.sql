create table experience (
    id                  uuid primary key,
    owner_id            uuid not null references account on delete cascade,
    name                text not null,
    live_version_id     uuid,
    last_version_number integer not null,
    suspended_reason    text,
    sixty_hz_granted    boolean not null,
    bucket_millis       integer not null,
    allowance_percent   integer not null,
    memory_mib          integer not null,
    created_at          timestamptz not null
);
create index on experience (owner_id, id);

create table experience_version (
    id            uuid primary key,
    experience_id uuid not null references experience on delete cascade,
    number        integer not null,
    digest        text not null,
    profile       text not null,
    maps          text[] not null,
    size_bytes    bigint not null,
    note          text not null,
    findings      text not null,
    created_at    timestamptz not null,
    unique (experience_id, number),
    unique (experience_id, digest)
);

alter table experience add foreign key (live_version_id) references experience_version;
create index on experience (live_version_id);

-- Apart from the version's row, so that listing versions never reads their megabytes.
create table version_content (
    version_id uuid primary key references experience_version on delete cascade,
    package    bytea not null
);
