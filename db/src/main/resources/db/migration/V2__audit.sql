-- No foreign keys: an entry outlives what it speaks of.
create table audit_entry (
    id         uuid primary key,
    created_at timestamptz not null,
    actor_id   uuid,
    actor_name text not null,
    action     text not null,
    target_id  uuid,
    detail     text not null
);
