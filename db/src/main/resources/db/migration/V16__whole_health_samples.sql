-- A verdict names only the worse of these two.
alter table health_second add column throttled boolean not null default false, add column disabled boolean not null default false;
update health_second set throttled = verdict = 'THROTTLED', disabled = verdict = 'DISABLED' where verdict in ('THROTTLED', 'DISABLED');
