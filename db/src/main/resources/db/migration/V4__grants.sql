create table sixty_hz_request (
    id            uuid primary key,
    experience_id uuid not null references experience on delete cascade,
    state         text not null check (state in ('PENDING', 'GRANTED', 'DENIED', 'REVOKED')),
    note          text not null,
    -- The qualifying match, and a summary of it that outlives the match's retention.
    version_id    uuid,
    match_id      uuid,
    evidence      text,
    created_at    timestamptz not null,
    decided_at    timestamptz,
    decided_by    text,
    reason        text
);
create index on sixty_hz_request (experience_id, id);
create index on sixty_hz_request (state, id);
create unique index on sixty_hz_request (experience_id) where state = 'PENDING';
