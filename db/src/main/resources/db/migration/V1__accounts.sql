create table account (
    id                uuid primary key,
    name              text not null,
    -- The name without regard to letter case, which must not depend on the server's locale.
    name_key          text not null unique,
    role              text not null check (role in ('CREATOR', 'ADMINISTRATOR')),
    password_hash     text,
    oidc_identity     text unique,
    suspended_reason  text,
    max_matches       integer not null,
    max_storage_bytes bigint not null,
    created_at        timestamptz not null
);

-- Every secret that the platform hands out, kept as its SHA-256 hash.
create table credential (
    id           uuid primary key,
    kind         text not null check (kind in ('SESSION', 'API', 'RUNNER', 'SIGN_IN', 'RESET', 'INVITATION')),
    hash         bytea not null unique,
    account_id   uuid references account on delete cascade,
    -- The role that an invitation confers.
    role         text,
    name         text not null,
    created_at   timestamptz not null,
    expires_at   timestamptz,
    last_used_at timestamptz
);
create index on credential (account_id, kind, id);

create table platform_settings (
    only_row     boolean primary key default true check (only_row),
    open_sign_up boolean not null
);
insert into platform_settings (open_sign_up) values (false);

-- Unlogged: counts that a crash loses are not worth a disk write for each attempt.
create unlogged table rate_limit (
    key      text primary key,
    ends_at  timestamptz not null,
    attempts integer not null
);
